"""The senses that a corpus's tokens may have, and those that they are known to have."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from renso.simulation.lexicon.compiled import Compiled
from renso.simulation.models.taxonomy import concept_of
from renso.simulation.text.tokens import Token
from tools.rivals.corpus import Sentence

DOMINANT = 0.8
"""An unlabelled word counts as a neighbour's context if one sense has this share of its uses."""


class Option(NamedTuple):
    id: str
    concept: int


class Known(NamedTuple):
    """A sentence, with what is known of each token."""

    tokens: tuple[Token, ...]
    senses: dict[int, Option]
    """For the labelled tokens."""
    options: dict[int, tuple[Option, ...]]
    """For the labelled tokens, the senses of their form that share the part of speech."""
    concepts: dict[int, int]
    """For the labelled tokens, and for those with a dominant sense."""
    ambiguous: set[int]


def resolve(sentences: Iterable[Sentence], stored: Compiled) -> list[Known]:
    @cache
    def labelled(form: str, key: str) -> tuple[Option, tuple[Option, ...], bool] | None:
        sources = stored.senses(form)
        own = next((source for source in sources if source.id == key), None)
        if own is None:
            return None
        alike = [source for source in sources if source.pos & own.pos]
        options = tuple(Option(source.id, concept_of(source, stored)) for source in alike)
        return Option(key, concept_of(own, stored)), options, len(sources) > 1

    @cache
    def dominant(form: str, pos: str) -> int:
        sources = [s for s in stored.senses(form) if pos in s.pos] or stored.senses(form)
        least = DOMINANT * sum(source.frequency for source in sources)
        return next((concept_of(s, stored) for s in sources if s.frequency >= least), -1)

    corpus = []
    for _, tokens, labels in sentences:
        known = Known(tokens, {}, {}, {}, set())
        for index, token in enumerate(tokens):
            if found := index in labels and labelled(*labels[index]):
                known.senses[index], known.options[index], ambiguous = found
                known.concepts[index] = found[0].concept
                known.ambiguous.update([index] * ambiguous)
            elif token.forms and (concept := dominant(token.lemma, token.pos)) >= 0:
                known.concepts[index] = concept
        corpus.append(known)
    return corpus
