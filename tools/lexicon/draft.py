"""A language's lexicon while it is built, and its writing in the compiled form."""

import hashlib
import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from renso.simulation.files import replacing
from renso.simulation.lexicon.compiled import DISTANCE_STEP, SCHEMA, SCHEMA_VERSION, STORED_LINK
from renso.simulation.lexicon.core import core
from renso.simulation.lexicon.senses import Layer, Relation, rank_distance
from renso.simulation.lexicon.words import Words
from renso.simulation.text.tokens import Form


@dataclass
class DraftSense:
    key: str
    concept: int
    pos: str
    frequency: float
    readings: tuple[str, ...] = ()
    group: int = 0


@dataclass
class DraftConcept:
    names: str
    parent: int
    links: list[tuple[str, Layer, Relation, float]] = field(default_factory=list)

    def link(self, words: Iterable[str], layer: Layer, relation: Relation, first: int = 1) -> None:
        """Add a ranked list, which starts at the rank `first`."""
        self.links += [
            (word, layer, relation, rank_distance(rank))
            for rank, word in enumerate(dict.fromkeys(words), first)
        ]


@dataclass
class Draft:
    """Also the vocabulary with which the builder's corpora are tokenised."""

    language: str
    entries: dict[str, list[DraftSense]] = field(default_factory=lambda: defaultdict(list))
    concepts: dict[int, DraftConcept] = field(default_factory=dict)
    inflections: dict[str, list[Form]] = field(default_factory=lambda: defaultdict(list))
    patterns: dict[str, dict[str, list[int]]] = field(default_factory=dict)

    def has(self, form: str) -> bool:
        return form in self.entries

    def in_core(self, form: str) -> bool:
        return form in core(self.language)

    def bases(self, surface: str) -> tuple[Form, ...]:
        return tuple(self.inflections.get(surface, ()))

    def core_words(self) -> list[str]:
        """Every associate and cue word of the core, which all need vectors."""
        entries = core(self.language)
        senses = [sense for form in entries.forms for sense in entries.entry(form).senses]
        cues = " ".join(cue for sense in senses for cue in sense.cues).replace("/", " ").split()
        return [*entries.forms, *(a.word for sense in senses for a in sense.associates), *cues]

    def write(
        self,
        folder: Path,
        words: Words,
        counts: dict[str, float],
        rows: NDArray[np.uint16],
        vectors: NDArray[np.int8],
    ) -> None:
        tables: dict[str, list[tuple[object, ...]]] = {
            "concepts": [
                (number, concept.names, concept.parent, _pack(concept, words))
                for number, concept in sorted(self.concepts.items())
            ],
            "entries": [
                (form, "\n".join(map(_line, senses)))
                for form, senses in sorted(self.entries.items())
            ],
            "patterns": [(form, _zip(found)) for form, found in sorted(self.patterns.items())],
            "bases": [
                (surface, " ".join(dict.fromkeys(map("/".join, forms))))
                for surface, forms in sorted(self.inflections.items())
            ],
        }
        tables["meta"] = [
            ("schema", SCHEMA_VERSION),
            ("fingerprint", hashlib.sha256(repr(tables).encode()).hexdigest()[:12]),
            ("words", "\n".join(counts)),
            ("counts", np.array(list(counts.values()), "<f4").tobytes()),
            ("rows", rows.tobytes()),
        ]
        with (
            replacing(folder / f"{self.language}.sqlite") as scratch,
            closing(sqlite3.connect(scratch)) as database,
        ):
            database.executescript(SCHEMA)
            for name, records in tables.items():
                marks = ",".join("?" * len(records[0]))
                database.executemany(f"INSERT INTO {name} VALUES ({marks})", records)
            database.commit()
            database.execute("VACUUM")
        with replacing(folder / f"{self.language}.npy") as scratch:
            np.save(scratch, vectors)


def _line(sense: DraftSense) -> str:
    frequency = f"{sense.frequency:.3g}".removeprefix("0")
    head = f"{sense.key} {sense.concept} {sense.pos} {frequency or 0} {sense.group}"
    return " ".join([head, *sense.readings])


def _zip(patterns: dict[str, list[int]]) -> bytes:
    text = json.dumps(patterns, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return zlib.compress(text.encode(), 9)


def _pack(concept: DraftConcept, words: Words) -> bytes:
    closest: dict[tuple[int, Layer], tuple[int, int, int]] = {}
    for word, layer, relation, distance in sorted(concept.links, key=lambda link: link[3]):
        if (number := words.find(word)) >= 0:
            stored = (number, layer * 16 + relation, round(distance / DISTANCE_STEP))
            closest.setdefault((number, layer), stored)
    return np.array(list(closest.values()), STORED_LINK).tobytes()
