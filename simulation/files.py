"""Reading users' text files, and writing files so that a failure loses nothing."""

import codecs
import math
import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from renso.simulation.errors import RensoError

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

# What users' editors and spreadsheets write. An open-ended guess takes short cp932 files for
# Korean, and cp1252 beside cp932 misreads them too, so the candidates go by language.
ENCODINGS = {
    "ja": ["utf_16", "cp932", "euc_jp"],
    "en": ["utf_16", "cp1252"],
}
_ACCENT, _WIDE = re.compile(rb"[A-Za-z]{2}[\x80-\xff]"), re.compile(rb"[\x80-\xff]{2}")


def read_text(path: Path, language: str | None = None) -> str:
    """The text of a file, in whichever of the language's usual encodings it was saved."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise RensoError(f"Cannot read {path}: {error.strerror}.") from error
    return str(_decoded(data, path, language))


def encoding_of(file: BinaryIO, path: Path, language: str | None = None) -> str:
    """The encoding of a file that is too large to read whole, from its first telling part."""
    parts = iter(lambda: file.read(1 << 18), b"")
    sample = next((part for part in parts if not part.isascii()), b"")
    if not sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        sample += file.readline()  # so that no character is cut in two
    file.seek(0)
    return _decoded(sample, path, language).encoding


def _decoded(data: bytes, path: Path, language: str | None) -> "CharsetMatch":
    from charset_normalizer import from_bytes

    # English has the odd accent or curly quote inside a word; Japanese has runs of high bytes.
    english = not language and len(_ACCENT.findall(data)) > len(_WIDE.findall(data))
    languages = [language] if language else ["en", "ja"] if english else ["ja", "en"]
    # Valid UTF-8 is UTF-8, however odd its text: beside cp932, café was read as cafﾃｩ.
    for candidates in (["utf_8"], *(ENCODINGS[name] for name in languages)):
        match = from_bytes(data, cp_isolation=candidates, threshold=math.inf).best()
        if match is not None:
            return match
    raise RensoError(f"{path} is not text in a known encoding; save it as UTF-8.")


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
