"""Reading users' text files, and writing files so that a failure loses nothing."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from renso.simulation.errors import RensoError

# What users' editors and spreadsheets write. An open-ended guess takes short cp932 files for
# Korean, and cp1252 beside cp932 misreads them too, so the candidates go by language.
ENCODINGS = {
    "ja": ["utf_8", "utf_16", "cp932", "euc_jp"],
    "en": ["utf_8", "utf_16", "cp1252"],
    None: ["utf_8", "utf_16", "cp932", "cp1252"],
}


def read_text(path: Path, language: str | None = None) -> str:
    """The text of a file, in whichever of the language's usual encodings it was saved."""
    from charset_normalizer import from_bytes

    try:
        data = path.read_bytes()
    except OSError as error:
        raise RensoError(f"Cannot read {path}: {error.strerror}.") from error
    match = from_bytes(data, cp_isolation=ENCODINGS[language], threshold=1.0).best()
    if match is None:
        raise RensoError(f"{path} is not text in a known encoding; save it as UTF-8.")
    return str(match)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A scratch path that takes the place of `path` only if the block succeeds."""
    target = path.resolve()
    scratch = target.with_name(f".{os.getpid()}-{target.name}")
    try:
        scratch.touch()
        yield scratch
        with scratch.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    except OSError as error:
        raise RensoError(f"Cannot write {path}: {error.strerror or error}.") from error
    finally:
        if os.path.lexists(scratch):
            scratch.unlink()


def spreadsheet_text(text: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text
