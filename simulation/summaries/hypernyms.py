"""The everyday words above a sense in the hypernym tree: 動物 and 生物 above 亀."""

from functools import cache, lru_cache

import numpy as np

from renso.simulation.lexicon.compiled import compiled

EVERYDAY = 5000
"""Only so many of the commonest words can name a class, as the paper's basic nouns do."""
TOO_ABSTRACT = 4
"""The top levels (entity, object, whole) would link everything to everything."""


@cache
def _names(language: str) -> dict[int, str]:
    """For a place in the tree, the commonest word that usually means it."""
    stored = compiled(language)
    rarity = stored.words.informativeness(np.arange(len(stored.words.texts)))
    names: dict[int, str] = {}
    for number in np.argsort(rarity, kind="stable")[:EVERYDAY].tolist():
        word = stored.words.texts[number]
        usual = max(stored.senses(word), key=lambda source: source.frequency, default=None)
        if usual and "NOUN" in usual.pos:
            place = usual.concept if language == "en" else stored.concept(usual.concept).parent
            names.setdefault(place, word)
    return names


@lru_cache(16384)
def _ancestors(place: int) -> tuple[int, ...]:
    # Both languages share WordNet's tree, which the English lexicon holds.
    parent = compiled("en").concept(place).parent
    return (parent, *_ancestors(parent)) if parent >= 0 else ()


def classes_above(place: int, language: str) -> list[str]:
    """The nearest first."""
    if place < 0:
        return []
    names = _names(language)
    return [names[above] for above in _ancestors(place)[:-TOO_ABSTRACT] if above in names]
