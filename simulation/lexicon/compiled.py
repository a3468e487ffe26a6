"""The automatic layers, as `tools.lexicon` compiled them: SQLite and one mapped array."""

import json
import sqlite3
import threading
import zlib
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from renso.assets import ASSETS
from renso.simulation.errors import RensoError
from renso.simulation.lexicon.senses import LINK, Links
from renso.simulation.lexicon.words import Words
from renso.simulation.text.tokens import Form

SCHEMA_VERSION = 1
SCHEMA = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value);
CREATE TABLE concepts (id INTEGER PRIMARY KEY, names TEXT, parent INTEGER, links BLOB);
CREATE TABLE entries (form TEXT PRIMARY KEY, senses TEXT) WITHOUT ROWID;
CREATE TABLE patterns (form TEXT UNIQUE, counts BLOB);
CREATE TABLE bases (surface TEXT PRIMARY KEY, forms TEXT) WITHOUT ROWID;
"""
STORED_LINK = np.dtype([("word", "<u2"), ("kind", "u1"), ("distance", "u1")])
"""`kind` is layer × 16 + relation; `distance` is in steps of `DISTANCE_STEP`."""
DISTANCE_STEP = 0.04
POS_CODES = {"n": "NOUN", "v": "VERB", "a": "ADJ", "r": "ADV", "p": "PREFIX", "s": "SUFFIX"}


class SourceSense(NamedTuple):
    """One sense of JMdict or WordNet, under one written form."""

    id: str
    concept: int
    pos: frozenset[str]
    readings: tuple[str, ...]
    frequency: float
    group: int
    """Close senses of a form share a number."""


class Concept(NamedTuple):
    """A WordNet synset, or a JMdict sense whose `parent` is the nearest synset."""

    names: tuple[str, ...]
    parent: int


@cache
def _parts_of_speech(codes: str) -> frozenset[str]:
    return frozenset(POS_CODES[code] for code in codes)


class Compiled:
    """One language's compiled lexicon, read as it is needed."""

    def __init__(self, folder: Path, language: str) -> None:
        self.language = language
        self._path = folder / f"{language}.sqlite"
        self._lock = threading.Lock()
        try:
            self._database = sqlite3.connect(
                f"{self._path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False
            )
            version = self._meta("schema")
        except sqlite3.Error as error:
            raise RensoError(f"The lexicon {self._path} is damaged; reinstall Renso.") from error
        if version != SCHEMA_VERSION:
            raise RensoError(f"The lexicon {self._path} has schema {version}; rebuild it.")
        self.senses = lru_cache(4096)(self._senses)
        self.bases = lru_cache(4096)(self._bases)

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._database.execute(query, values).fetchall()

    def _meta(self, key: str) -> Any:
        return self._rows("SELECT value FROM meta WHERE key = ?", key)[0][0]

    @cached_property
    def fingerprint(self) -> str:
        return str(self._meta("fingerprint"))

    @cached_property
    def words(self) -> Words:
        return Words(
            self._meta("words").split("\n"),
            np.frombuffer(self._meta("rows"), "<u2"),
            np.frombuffer(self._meta("counts"), "<f4"),
            np.asarray(np.load(self._path.with_suffix(".npy"), mmap_mode="r")),
        )

    def _senses(self, form: str) -> tuple[SourceSense, ...]:
        prefix = "jmdict:" if self.language == "ja" else f"wn30:{form}%"
        found = []
        for (lines,) in self._rows("SELECT senses FROM entries WHERE form = ?", form):
            for line in lines.split("\n"):
                key, concept, pos, frequency, group, *readings = line.split(" ")
                found.append(
                    SourceSense(
                        prefix + key, int(concept), _parts_of_speech(pos), tuple(readings),
                        float(frequency), int(group),
                    )
                )  # fmt: skip
        return tuple(found)

    def _bases(self, surface: str) -> tuple[Form, ...]:
        rows = self._rows("SELECT forms FROM bases WHERE surface = ?", surface)
        return tuple(Form(*item.split("/")) for (forms,) in rows for item in forms.split(" "))

    def concept(self, number: int) -> Concept:
        names, parent = self._rows("SELECT names, parent FROM concepts WHERE id = ?", number)[0]
        return Concept(tuple(names.split("|")), parent)

    def links(self, concepts: list[int]) -> Links:
        """The associations of these concepts, one after another."""
        query = "SELECT links FROM concepts WHERE id = ?"
        data = b"".join(self._rows(query, number)[0][0] for number in concepts)
        stored = np.frombuffer(data, STORED_LINK)
        links = np.empty(len(stored), LINK)
        links["word"] = stored["word"]
        links["layer"], links["relation"] = np.divmod(stored["kind"], 16)
        links["distance"] = stored["distance"] * DISTANCE_STEP
        return links

    def patterns(self, form: str) -> dict[str, list[int]]:
        """For each pattern seen around the form in the corpus: sense position, count, …"""
        rows = self._rows("SELECT counts FROM patterns WHERE form = ?", form)
        return json.loads(zlib.decompress(rows[0][0])) if rows else {}

    def forms_from(self, prefix: str, limit: int) -> list[str]:
        """Written forms that start with the prefix, in order."""
        query = "SELECT form FROM entries WHERE form >= ? AND form < ? ORDER BY form LIMIT ?"
        return [form for (form,) in self._rows(query, prefix, prefix + "\U0010ffff", limit)]


@cache
def compiled(language: str) -> Compiled:
    return Compiled(ASSETS / "lexicon", language)
