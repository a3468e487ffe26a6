"""The senses that one token may have, laid out for matching against its context."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from renso.simulation.lexicon.layered import Lexicon
from renso.simulation.lexicon.senses import NO_LINKS, Layer, Links, Relation, Sense
from renso.simulation.text.tokens import Form, Token

MOST_AUTOMATIC = 12
"""Of the meanings outside the core, only the likeliest compete: a rarer one could not win."""
NEAREST = 40
"""An unlisted context word is tied to one of a sense's first so many associates."""
INFLECTED_SHARE = 0.3
"""How much of a lemma's frequency one inflected spelling gets: rose, of rise."""
COMPOUND_ODDS = 4.0
"""The odds that the words of a multi-word entry, side by side, are that entry."""
_LAYER_WEIGHTS = np.ones(len(Layer), np.float32)
_LAYER_WEIGHTS[[Layer.CORE, Layer.USER]] = 3


class Candidates:
    def __init__(self, senses: Sequence[Sense], lexicon: Lexicon) -> None:
        self.senses = tuple(senses)
        self._lexicon = lexicon
        self.name = "/".join(sorted({sense.form for sense in senses}))
        """The same for every occurrence of a word."""

    @cached_property
    def prior(self) -> NDArray[np.float64]:
        frequencies = np.array([sense.frequency for sense in self.senses]) + 1e-9
        return frequencies / float(frequencies.sum())

    @cached_property
    def written(self) -> bool:
        """Whether the core or the user describes these senses."""
        return any(sense.layer != Layer.SENSES for sense in self.senses)

    @cached_property
    def featured(self) -> bool:
        """Whether the word is worth pointing out: it has a written entry or several readings."""
        readings = {s.reading for s, p in zip(self.senses, self.prior, strict=True) if p > 0.1}
        return len(self.senses) > 1 and (self.written or len(readings) > 1)

    @cached_property
    def links(self) -> Links:
        """Every sense's links, one sense after another."""
        return np.concatenate([NO_LINKS, *(sense.links for sense in self.senses)])

    @cached_property
    def owners(self) -> NDArray[np.intp]:
        """The sense that each of `links` belongs to."""
        return np.repeat(np.arange(len(self.senses)), [len(sense.links) for sense in self.senses])

    @cached_property
    def _weights(self) -> NDArray[np.float32]:
        links, words = self.links, self._lexicon.words
        weights = _LAYER_WEIGHTS[links["layer"]] * words.informativeness(links["word"])
        return np.asarray(weights / np.sqrt(links["distance"]), np.float32)

    @cached_property
    def centres(self) -> NDArray[np.float32]:
        """For each sense, the direction in which its associates differ from ordinary text."""
        words = self._lexicon.words
        weights = (self.owners == np.arange(len(self.senses))[:, None]) * self._weights
        centres = weights @ words.vectors(self.links["word"])
        centres -= weights.sum(axis=1, keepdims=True) * words.background
        lengths = np.linalg.norm(centres, axis=1, keepdims=True)
        return np.asarray(centres / np.maximum(lengths, 1e-6), np.float32)

    @cached_property
    def nearest(self) -> NDArray[np.intp]:
        """For each sense, the places in `links` of its weightiest associates; -1 pads a row."""
        order = np.lexsort((-self._weights, self.owners))
        rank = np.arange(len(order)) - np.searchsorted(self.owners, self.owners)
        places = np.full((len(self.senses), NEAREST), -1)
        places[self.owners[rank < NEAREST], rank[rank < NEAREST]] = order[rank < NEAREST]
        return places

    @cached_property
    def _patterns(self) -> list[tuple[dict[str, list[int]], list[int]]]:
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

    def pattern_counts(self, pattern: str) -> list[int]:
        """How often the corpus has each sense in a pattern; `_` counts all. Empty if never."""
        counts: list[int] = []
        for patterns, owners in self._patterns:
            pairs = patterns.get(pattern, ())
            for position, count in zip(pairs[::2], pairs[1::2], strict=True):
                if owners[position] >= 0:
                    counts = counts or [0] * len(self.senses)
                    counts[owners[position]] += count
        return counts


def candidates_of(token: Token, lexicon: Lexicon) -> Candidates:
    return _candidates(lexicon, token.forms, token.pos, token.compound)


@lru_cache(1024)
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
    rare = sorted(automatic[4:], key=lambda sense: pos not in sense.pos)[MOST_AUTOMATIC - 4 :]
    return Candidates([sense for sense in senses if sense not in rare], lexicon)
