"""The most frequent sense, whatever the context."""

from renso.simulation.models.verdict import Verdict
from renso.simulation.passage import Passage


def judge(passage: Passage) -> dict[int, Verdict]:
    return {
        index: Verdict(candidates.senses, tuple(candidates.prior.tolist()))
        for index, candidates in enumerate(passage.candidates)
        if candidates.senses
    }
