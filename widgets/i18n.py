"""Interface text in the user's language."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication

from renso.assets import ASSETS

CONTEXT = "Renso"
MESSAGES = ASSETS / "translations" / "messages.txt"
"""The templates of the errors that are worded in English outside the window, one a line."""
LONGEST_MESSAGE = 1000
"""A longer line stays as it is: trying every way to split it would hold up the window."""
DEEPEST_MESSAGE = 6
_FIELD = re.compile(r"\{\d+\}")
_BETWEEN_CAUSES = re.compile(r"(?<=\)); ")


def tr(text: str, /, **values: object) -> str:
    """Translate a literal, then fill in its `{names}`."""
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated


def later(text: str) -> str:
    """Mark a literal in a table for translation; pass it to `tr` where it is shown."""
    return text


def interface_language() -> str:
    """`ja` or `en`: the language in which `tr` answers."""
    return "ja" if tr("en") == "ja" else "en"


def tr_message(text: str) -> str:
    """Translate finished English messages, one a line. Any other text comes back unchanged."""
    if interface_language() == "en":
        return text
    return "\n".join(
        _refilled(line) if len(line) <= LONGEST_MESSAGE else line for line in text.split("\n")
    )


def _refilled(text: str, depth: int = 0) -> str:
    if depth > DEEPEST_MESSAGE:
        return text
    for template, pattern in _templates():
        if found := pattern.fullmatch(text):
            # A value may itself be a message, but what stands in quotes is the user's own.
            values = [
                value
                if text.endswith(('"', "“"), 0, found.start(group))
                else "; ".join(_refilled(part, depth + 1) for part in _BETWEEN_CAUSES.split(value))
                for group, value in enumerate(found.groups(), 1)
            ]
            return tr(template).format(*values)
    return text


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    """The most wordy first, so that `{0}: {1}` takes only what nothing else fits."""
    lines = MESSAGES.read_text("utf-8").splitlines()
    return [
        (line, re.compile("(.+?)".join(map(re.escape, _FIELD.split(line)))))
        for line in sorted(lines, key=lambda line: -len(_FIELD.sub("", line)))
    ]
