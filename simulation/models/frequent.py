"""The most frequent sense, whatever the context."""

from functools import partial
from typing import NamedTuple

from renso.simulation.lexicon.candidates import Candidates
from renso.simulation.models.verdict import Verdict
from renso.simulation.passage import Passage


class Tally(NamedTuple):
    """The explanation: each sense's labelled uses in the corpus; empty if it has none."""

    counts: list[int]


def _tally(candidates: Candidates) -> Tally:
    return Tally([round(count) for count in candidates.pattern_counts("_")])


def judge(passage: Passage) -> dict[int, Verdict]:
    return {
        index: Verdict(found.senses, tuple(found.prior.tolist()), partial(_tally, found))
        for index, found in enumerate(passage.candidates)
        if found.senses
    }
