"""JMdict, read from jamdict's database."""

import re
import sqlite3
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from renso.simulation.text.kana import hiragana

_OUT_OF_USE = {"archaism", "obscure term", "obsolete term"}
_MARKED = {"slang", "colloquialism", "derogatory", "dated term", "historical term", "rare"}
_USUALLY_KANA = "word usually written using kana alone"
# The first pattern that a description matches gives its code; function words get none.
_POS = {
    "suffix|counter": "s", "prefix": "p", "^noun|pronoun|numeric|expressions": "n",
    "^adverb|conjunction": "r", "adjecti": "a", "^(Ichidan|Godan|Kuru|suru) verb": "v",
}  # fmt: skip


class Meaning(NamedTuple):
    """One sense of one entry."""

    key: str
    number: int
    glosses: tuple[str, ...]
    pos: str
    descriptions: tuple[str, ...]
    weight: float
    """Lower for slang and for technical senses."""
    usually_kana: bool
    limited_to: frozenset[str]


class Spelling(NamedTuple):
    form: str
    readings: tuple[str, ...]
    common: bool
    first: bool
    """Whether this is the entry's own first spelling."""
    kana_for_kanji: bool


class Entry(NamedTuple):
    spellings: tuple[Spelling, ...]
    meanings: tuple[Meaning, ...]


def plain(gloss: str) -> str:
    """A gloss without its remarks: `to (go) out (of a room)` is `out`."""
    return " ".join(re.sub(r"\([^()]*\)|^to ", " ", re.sub(r"\([^()]*\)", " ", gloss)).split())


def entries(path: Path) -> Iterator[Entry]:
    with closing(sqlite3.connect(path)) as database:

        def table(query: str) -> dict[int, list[Any]]:
            grouped = defaultdict(list)
            for key, *rest in database.execute(f"{query} ORDER BY rowid"):
                grouped[key].append(rest[0] if len(rest) == 1 else rest)
            return grouped

        kanji, kana = (table(f"SELECT idseq, ID, text FROM {name}") for name in ("Kanji", "Kana"))
        (
            kanji_common,
            kana_common,
            kana_for,
            kana_notes,
            pos,
            misc,
            fields,
            only_kanji,
            only_kana,
        ) = (
            table(f"SELECT * FROM {name}")
            for name in ("KJP", "KNP", "KNR", "KNI", "pos", "misc", "field", "stagk", "stagr")
        )
        glosses = table("SELECT sid, text FROM SenseGloss WHERE lang = 'eng'")
        senses = table("SELECT idseq, ID FROM Sense")

    for entry, numbers in senses.items():
        meanings, descriptions = [], ()
        for number, sense in enumerate(numbers, 1):
            descriptions = tuple(pos[sense]) or descriptions
            codes = {
                next((code for name, code in _POS.items() if re.search(name, text)), "")
                for text in descriptions
            }
            if any(codes) and glosses[sense] and not _OUT_OF_USE & set(misc[sense]):
                weight = 0.4 if fields[sense] or _MARKED & set(misc[sense]) else 1
                meanings.append(
                    Meaning(
                        f"{entry}.{number}", number, tuple(glosses[sense]), "".join(sorted(codes)),
                        descriptions, weight, _USUALLY_KANA in misc[sense],
                        frozenset(_normal(text) for text in only_kanji[sense] + only_kana[sense]),
                    )
                )  # fmt: skip
        in_use = [(key, text) for key, text in kana[entry] if not kana_notes[key]] or kana[entry]
        spellings = []
        for place, (key, form) in enumerate(kanji[entry]):
            readings = [hiragana(t) for k, t in in_use if not kana_for[k] or form in kana_for[k]]
            common = bool(kanji_common[key])
            if readings:
                unique = tuple(dict.fromkeys(readings))
                spellings.append(Spelling(_normal(form), unique, common, not place, False))
        spellings += [
            Spelling(
                _normal(form), (hiragana(form),), bool(kana_common[key]), not place,
                bool(kanji[entry]),
            )
            for place, (key, form) in enumerate(in_use)
        ]  # fmt: skip
        yield Entry(tuple(spellings), tuple(meanings))


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
