"""What bears on one occurrence's senses, in log-odds, before it is wired into the network."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from renso.simulation.growth.cues import CueMatcher
from renso.simulation.lexicon.candidates import Candidates
from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.parameters import Parameters
from renso.simulation.passage import Passage
from renso.simulation.text.patterns import patterns_around
from renso.simulation.text.tokens import OPEN_CLASSES, Token

PATTERN_SMOOTHING = 3.0
"""A pattern's counts are blended with this many ordinary uses of the word."""
FAINTEST_PATTERN = 0.25
FAINTEST_NEIGHBOUR = 0.035
"""Weaker evidence than these gets no node."""
CLOSEST_SHARE = 0.3
"""How much of a word's likeness to a sense is its likeness to the one closest associate."""


class Cue(NamedTuple):
    """A pattern, or the tagger's verdict, with its evidence for each sense."""

    label: str
    layer: Layer
    positions: tuple[int, ...]
    evidence: list[float]


class Context(NamedTuple):
    """The words that can bear on an occurrence."""

    tokens: list[int]
    numbers: NDArray[np.intp]
    weights: NDArray[np.float64]


def frequency_handicaps(passage: Passage, index: int, parameters: Parameters) -> list[float]:
    prior = passage.candidates[index].prior.tolist()
    bias = parameters.frequency_bias * passage.lexicon.uses(Layer.SENSES)
    return [bias * math.log(share) for share in prior]


def tagger_cue(passage: Passage, index: int, parameters: Parameters) -> Cue | None:
    """The tagger counts against senses with another reading or part of speech."""
    token, candidates = passage.tokens[index], passage.candidates[index]
    if not passage.lexicon.uses(Layer.TAGGER):
        return None
    pos = "NOUN" if token.pos in ("NAME", "PLACE", "PRON", "NUM") else token.pos
    if token.reading:
        label = token.reading
        agree = [token.lemma_reading in sense.readings for sense in candidates.senses]
        if not candidates.written and pos in OPEN_CLASSES:
            both = [a and pos in s.pos for a, s in zip(agree, candidates.senses, strict=True)]
            agree = both if any(both) else agree
    else:
        label = pos.lower()
        agree = [pos in sense.pos or not sense.pos for sense in candidates.senses]
    if all(agree) or not any(agree):
        return None
    if token.reading and candidates.written:
        handicap = parameters.tagger_bias
    else:  # trusted: it also makes up for a rival's greater frequency
        share = float(candidates.prior[agree].sum())
        against = max(0.0, math.log(max(1 - share, 1e-9) / share))
        handicap = parameters.tagger_trust + parameters.frequency_bias * against
    return Cue(label, Layer.TAGGER, (), [0.0 if fits else -handicap for fits in agree])


def core_cues(passage: Passage, index: int, parameters: Parameters) -> Iterator[Cue]:
    senses = passage.candidates[index].senses
    matcher = CueMatcher(passage, index)
    matcher.neighbours = passage.lexicon.uses(Layer.NEIGHBOURS)
    found: dict[str, Cue] = {}
    for place, sense in enumerate(senses):
        for cue in sense.cues:
            if match := matcher.match(cue):
                strength, pattern, positions = match
                if not any(_is_content(passage, at) for at in positions):
                    strength *= 0.6  # grammar alone says less than a word with a meaning
                lit = found.setdefault(
                    pattern, Cue(pattern, Layer.CORE, positions, [0.0] * len(senses))
                )
                lit.evidence[place] = max(lit.evidence[place], parameters.cue_gain * strength)
    return iter(found.values())


def _is_content(passage: Passage, at: int) -> bool:
    return 0 <= at < len(passage.tokens) and passage.tokens[at].content


def corpus_cues(passage: Passage, index: int, parameters: Parameters) -> Iterator[Cue]:
    """A pattern's evidence is how much likelier it makes each sense in the corpus."""
    candidates = passage.candidates[index]
    if not (overall := candidates.pattern_counts("_")):
        return
    total = sum(overall) + len(overall)
    usual = [(count + 1) / total for count in overall]
    for pattern, positions in patterns_around(passage.tokens, index):
        if counts := candidates.pattern_counts(pattern):
            seen = sum(counts) + PATTERN_SMOOTHING
            evidence = [
                math.log((count / share + PATTERN_SMOOTHING) / seen)
                for count, share in zip(counts, usual, strict=True)
            ]
            if max(evidence) - min(evidence) > FAINTEST_PATTERN:
                evidence = [parameters.pattern_gain * value for value in evidence]
                yield Cue(pattern, Layer.CORPUS, positions, evidence)


def context_weight(
    tokens: tuple[Token, ...], index: int, other: int, apart: int, parameters: Parameters
) -> float:
    """How much a word counts for an occurrence that is `apart` steps away."""
    token, word = tokens[index], tokens[other]
    boundaries = abs(token.clause - word.clause) + abs(token.sentence - word.sentence)
    weight = parameters.nearness ** (apart - 1) * parameters.clause_discount**boundaries
    depends = token.head == other or word.head == index
    return weight * parameters.dependency_boost if depends else weight


def listed(candidates: Candidates, numbers: NDArray[np.intp]) -> Iterator[tuple[int, int]]:
    """Which of these words are associates themselves: (place in `numbers`, place in the links)."""
    words, places = np.nonzero(numbers[:, None] == candidates.links["word"])
    return zip(words.tolist(), places.tolist(), strict=True)


def neighbours(passage: Passage, index: int, context: Context) -> Iterator[tuple[int, int, float]]:
    """Context words that are more like one sense's associates than like its rivals'.

    Each comes as its place in the context, the place in the links of that sense's closest
    associate, and the margin in similarity.
    """
    candidates, words = passage.candidates[index], passage.lexicon.words
    if not (passage.lexicon.uses(Layer.NEIGHBOURS, Relation.RELATED) and len(candidates.links)):
        return iter(())
    vectors, nearest = words.vectors(context.numbers), candidates.nearest
    numbers = np.where(nearest >= 0, candidates.links["word"][nearest], -1)
    similarity = (vectors @ words.vectors(numbers.ravel()).T).reshape(-1, *nearest.shape)
    similarity[(context.numbers[:, None, None] == numbers) | (nearest < 0)] = -1
    closest = similarity.argmax(axis=2)
    likeness = (1 - CLOSEST_SHARE) * (vectors @ candidates.centres.T)
    likeness += CLOSEST_SHARE * np.maximum(similarity.max(axis=2), 0)
    margin = likeness - likeness.mean(axis=1, keepdims=True)
    word, sense = np.nonzero(margin * context.weights[:, None] > FAINTEST_NEIGHBOUR)
    places = nearest[sense, closest[word, sense]]
    found = zip(word.tolist(), places.tolist(), margin[word, sense].tolist(), strict=True)
    return (item for item in found if item[1] >= 0)
