"""Files of sentences: plain, with pinned targets, or with the right answers."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from renso.simulation.errors import RensoError
from renso.simulation.files import read_text
from renso.simulation.text.kana import hiragana
from renso.simulation.text.tokens import Target


class Sentence(NamedTuple):
    line: int
    text: str
    targets: tuple[Target, ...] = ()


class Item(NamedTuple):
    """One word in one sentence, with its right answer."""

    line: int
    text: str
    target: Target
    """Pinned only if it has a part of speech."""
    kind: str
    """What the answers are: `reading`, `sense` (source ids) or `label`."""
    answers: tuple[str, ...]

    @property
    def surface(self) -> str:
        return self.text[self.target.start : self.target.end]

    @property
    def word(self) -> str:
        return self.target.lemma or self.surface


def _lines(path: Path, language: str | None) -> list[tuple[int, str]]:
    text = read_text(path, language).replace("\r\n", "\n").replace("\r", "\n")
    return list(enumerate(text.removesuffix("\n").split("\n"), 1)) if text else []


def _records(path: Path, language: str | None) -> Iterator[tuple[int, dict[str, Any]]]:
    for number, line in _lines(path, language):
        if line.strip():
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise RensoError(f"{path}, line {number}: this is not JSON.") from error
            if not (isinstance(record, dict) and isinstance(record.get("text"), str)):
                raise RensoError(f'{path}, line {number}: expected an object with a "text".')
            yield number, record


def _target(record: object, place: str) -> Target:
    fields = record if isinstance(record, dict) else {}
    start, end = fields.get("start"), fields.get("end")
    if not (isinstance(start, int) and isinstance(end, int)):
        raise RensoError(f'{place}: a target needs whole numbers for "start" and "end".')
    return Target(start, end, str(fields.get("lemma") or ""), str(fields.get("pos") or "").upper())


def read_sentences(path: Path, language: str | None = None) -> list[Sentence]:
    """One sentence a line or, from `.jsonl`, objects with a text and optional targets."""
    if path.suffix.lower() != ".jsonl":
        return [Sentence(*line) for line in _lines(path, language)]
    sentences = []
    for number, record in _records(path, language):
        listed = record.get("targets") or []
        listed = listed if isinstance(listed, list) else [listed]
        targets = tuple(_target(target, f"{path}, line {number}") for target in listed)
        sentences.append(Sentence(number, record["text"], targets))
    return sentences


def source_id(answer: str) -> str:
    """A JMdict number or a WordNet key with its prefix; anything else is unchanged."""
    if answer.replace(".", "", 1).isdigit():
        return f"jmdict:{answer}"
    return f"wn30:{answer}" if "%" in answer and not answer.startswith("wn30:") else answer


def read_items(path: Path, language: str | None = None) -> list[Item]:
    items = []
    for number, record in _records(path, language):
        place = f"{path}, line {number}"
        if senses := record.get("gold") or record.get("sense"):
            senses = senses if isinstance(senses, list) else [senses]
            kind, answers = "sense", tuple(source_id(str(sense)) for sense in senses)
        elif record.get("reading"):
            kind, answers = "reading", (hiragana(str(record["reading"])),)
        elif record.get("label"):
            kind, answers = "label", (str(record["label"]).casefold(),)
        else:
            raise RensoError(f'{place}: no "reading", "sense", "gold" or "label".')
        items.append(Item(number, record["text"], _target(record, place), kind, answers))
    if not items:
        raise RensoError(f"{path} holds no labelled sentences.")
    return items
