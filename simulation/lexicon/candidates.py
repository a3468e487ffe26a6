"""The senses that one token may have, laid out for matching against its context."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from renso.simulation.lexicon.compiled import READINGS, line_of
from renso.simulation.lexicon.layered import Lexicon
from renso.simulation.lexicon.senses import Layer, Links, Relation, Sense, joined
from renso.simulation.text.tokens import Form, Token

MOST_AUTOMATIC = 8
"""Of the meanings outside the core, only the likeliest compete: a rarer one could not win."""
NEAREST = 48
"""An unlisted context word is compared with so many of a sense's associates."""
INFLECTED_SHARE = 0.3
"""How much of a lemma's frequency one inflected spelling gets: rose, of rise."""
COMPOUND_ODDS = 4.0
"""The odds that the words of a multi-word entry, side by side, are that entry."""
_WRITTEN = np.isin(list(Layer), (Layer.CORE, Layer.USER))


class Candidates:
    def __init__(self, senses: Sequence[Sense], lexicon: Lexicon) -> None:
        self.senses = tuple(senses)
        self._lexicon = lexicon
        self.name = "/".join(sorted({sense.form for sense in senses}))
        """The same for every occurrence of a word."""

    @cached_property
    def prior(self) -> NDArray[np.float64]:
        frequencies = np.array([sense.frequency for sense in self.senses]) + 1e-9
        return np.asarray(frequencies / frequencies.sum(), np.float64)

    @cached_property
    def written(self) -> bool:
        """Whether the core or the user describes these senses."""
        return any(sense.layer != Layer.SENSES for sense in self.senses)

    @cached_property
    def featured(self) -> bool:
        """Whether the word is worth pointing out: it has a written entry or several readings."""
        readings = {s.reading for s, p in zip(self.senses, self.prior, strict=True) if p > 0.1}
        return len(self.senses) > 1 and (self.written or len(readings) > 1)

    def has_affix(self, token: Token) -> bool:
        """Whether the prefix or suffix that the tagger found is among the senses."""
        return any(token.pos in s.pos and token.lemma_reading in s.readings for s in self.senses)

    @cached_property
    def links(self) -> Links:
        """Every sense's links, one sense after another."""
        return joined(sense.links for sense in self.senses)

    @cached_property
    def link_words(self) -> NDArray[np.int32]:
        return np.ascontiguousarray(self.links["word"])

    @cached_property
    def owners(self) -> NDArray[np.intp]:
        """The sense that each of `links` belongs to."""
        return np.arange(len(self.senses)).repeat([len(sense.links) for sense in self.senses])

    @cached_property
    def _weightiest(self) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """Where a sense has written associates, they alone speak for it."""
        weights = self._lexicon.words.informativeness(self.link_words)
        weights /= np.sqrt(self.links["distance"])
        if self.written:
            written = _WRITTEN[self.links["layer"]]
            has_written = np.bincount(self.owners, written, len(self.senses)) > 0
            weights *= written == has_written[self.owners]
        order = (self.owners - weights.clip(0, 0.999)).argsort(kind="stable")
        rank = np.arange(len(order)) - self.owners.searchsorted(self.owners)
        kept = (rank < NEAREST) & (weights[order] > 0)
        places = np.full((len(self.senses), NEAREST), -1)
        places[self.owners[kept], rank[kept]] = order[kept]
        return places, np.append(weights, np.float32(0))[places]

    @property
    def nearest(self) -> NDArray[np.intp]:
        """For each sense, the places in `links` of its weightiest associates; -1 pads a row."""
        return self._weightiest[0]

    @cached_property
    def nearest_words(self) -> NDArray[np.int32]:
        """The words in the places of `nearest`."""
        return np.append(self.link_words, np.int32(-1))[self.nearest]

    @cached_property
    def centres(self) -> NDArray[np.float32]:
        """For each sense, the direction in which its associates differ from ordinary text."""
        words, weights = self._lexicon.words, self._weightiest[1]
        centres = (weights[:, None] @ words.vectors(self.nearest_words))[:, 0]
        centres -= weights.sum(axis=1, keepdims=True) * words.background
        lengths = np.sqrt((centres * centres).sum(axis=1, keepdims=True))
        return np.asarray(centres / np.maximum(lengths, 1e-6), np.float32)

    @cached_property
    def _patterns(self) -> list[tuple[bytes, list[int]]]:
        """Each form's corpus patterns, and the candidate that each source sense falls under."""
        if not self._lexicon.uses(Layer.CORPUS, Relation.CUE):
            return []
        stored = self._lexicon.compiled
        senses = reversed(list(enumerate(self.senses)))
        owner = {key: place for place, sense in senses for key in sense.source_ids}
        return [
            (stored.patterns(form), [owner.get(source.id, -1) for source in stored.senses(form)])
            for form in self.name.split("/")
        ]

    def pattern_counts(self, pattern: str) -> list[float]:
        """How often the corpus has each sense in a pattern; `_` counts all. Empty if never."""
        counts: list[float] = []
        for lines, owners in self._patterns:
            pairs = line_of(lines, pattern).split()
            for position, count in zip(pairs[::2], pairs[1::2], strict=True):
                if (owner := owners[int(position)]) >= 0:
                    counts = counts or [0.0] * len(self.senses)
                    counts[owner] += float(count)
        return counts

    @cached_property
    def corpus_counts(self) -> list[float]:
        return self.pattern_counts("_")

    def surprise_at(self, reading: str) -> float:
        """How seldom the tagger gives this reading: one that it always gives says little."""
        given = {
            name: float(count)
            for lines, _ in self._patterns
            for name, _, count in (item.partition("=") for item in line_of(lines, READINGS).split())
        }
        return math.log((sum(given.values()) + 1) / (given.get(reading, 0) + 1))


def candidates_of(token: Token, lexicon: Lexicon) -> Candidates:
    return _candidates(lexicon, token.forms, token.pos, token.compound)


@lru_cache(512)
def _candidates(lexicon: Lexicon, forms: tuple[Form, ...], pos: str, compound: str) -> Candidates:
    found: dict[str, Sense] = {}
    spelled_out = any(not form.pos for form in forms)
    for text in dict.fromkeys(form.text for form in forms):
        limits = [form.pos for form in forms if form.text == text]
        for only in sorted(limits, key=lambda limit: limit != pos):
            for sense in lexicon.senses(text, only, pos):
                if only and spelled_out:
                    sense = replace(sense, frequency=sense.frequency * INFLECTED_SHARE)
                found.setdefault(sense.id, sense)
    senses = list(found.values())
    if phrases := lexicon.senses(compound) if compound else ():
        own = sum(sense.frequency for sense in senses) or 1.0
        scale = COMPOUND_ODDS * own / sum(sense.frequency for sense in phrases)
        senses += [replace(sense, frequency=sense.frequency * scale) for sense in phrases]
    senses.sort(key=lambda sense: -sense.frequency)
    automatic = [sense for sense in senses if sense.layer == Layer.SENSES]
    # The tag only biases: the commonest meanings stay whatever their part of speech.
    rare = sorted(automatic[3:], key=lambda sense: pos not in sense.pos)[MOST_AUTOMATIC - 3 :]
    return Candidates([sense for sense in senses if sense not in rare], lexicon)
