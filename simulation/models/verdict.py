"""The one interface that the network and its rivals share."""

from collections.abc import Callable
from typing import NamedTuple

from renso.simulation.lexicon.senses import Sense
from renso.simulation.passage import Passage


class Verdict(NamedTuple):
    """A model's answer for one token: a score for each sense, the highest chosen."""

    senses: tuple[Sense, ...]
    scores: tuple[float, ...]
    explain: Callable[[], object] | None = None
    """Works out the explanation, which only a panel needs."""
    cycles: int | None = None
    clear: bool | None = None
    """The network's reaction time, and whether it reports a clear lead."""

    @property
    def chosen(self) -> Sense:
        return self.senses[self.scores.index(max(self.scores))]


class Reading(NamedTuple):
    """A passage, and a verdict for each of its tokens that has senses."""

    passage: Passage
    verdicts: dict[int, Verdict]

    def reading(self, token: int) -> str:
        verdict = self.verdicts.get(token)
        return self.passage.reading(token, verdict.chosen if verdict else None)
