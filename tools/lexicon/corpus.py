"""The corpus layer: which words and patterns occur with each sense."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.text.patterns import patterns_around
from renso.simulation.text.tokens import Token
from tools.lexicon.draft import Draft

WINDOW = 14
"""Tokens on each side that count as context."""
MOST_LINKS = 60


class Labelled(NamedTuple):
    """A token whose sense is known: the `position`-th sense of `form`."""

    token: int
    form: str
    position: int


class Counts:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.words: Counter[str] = Counter()
        self.senses: Counter[tuple[str, int]] = Counter()
        self._contexts: dict[int, Counter[str]] = defaultdict(Counter)
        self._patterns: dict[str, dict[str, Counter[int]]] = defaultdict(dict)

    def add(self, tokens: Sequence[Token], labels: Sequence[Labelled]) -> None:
        self.words.update(token.lemma for token in tokens if token.content)
        for index, form, position in labels:
            senses = self._draft.entries[form]
            self.senses[form, position] += 1
            near = tokens[max(index - WINDOW, 0) : index + WINDOW + 1]
            self._contexts[senses[position].concept].update(
                dict.fromkeys((t.lemma for t in near if t.content and t.lemma != form), 1)
            )
            if len(senses) > 1:
                for pattern in ["_", *(name for name, _ in patterns_around(tokens, index))]:
                    self._patterns[form].setdefault(pattern, Counter())[position] += 1

    def store(self, linked: set[int]) -> None:
        """Give the draft its patterns, and the `linked` concepts their co-occurring words."""
        total = self.words.total()
        for number, context in self._contexts.items():
            size = context.total()
            strength = {
                word: count * math.log(count / size * total / (self.words[word] + 20))
                for word, count in context.items()
            }
            ranked = sorted((w for w in strength if strength[w] > 0), key=lambda w: -strength[w])
            most = MOST_LINKS if number in linked else 6
            self._draft.concepts[number].link(ranked[:most], Layer.CORPUS, Relation.RELATED)
        for form, patterns in self._patterns.items():
            self._draft.patterns[form] = _informative(patterns)


def _informative(patterns: dict[str, Counter[int]]) -> dict[str, list[int]]:
    """Leave out what was seen once with a sense that would be expected anyway."""
    overall = patterns["_"]
    usual = {sense for sense, count in overall.items() if count > 0.6 * overall.total()}
    return {
        pattern: [number for pair in sorted(counts.items()) for number in pair]
        for pattern, counts in patterns.items()
        if pattern == "_" or counts.total() > 1 or not usual & counts.keys()
    }
