"""One word of a run, with all its occurrences: what the panels are about."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from renso.simulation.decisions import Decision
from renso.simulation.lexicon.senses import Layer, Sense
from renso.simulation.run import Run

MOST_SHOWN = 6
"""Rarer senses still compete, but are drawn only if they are ever chosen."""


def _name(decision: Decision) -> frozenset[str]:
    return frozenset(sense.form for sense in decision.senses)


def is_featured(run: Run, decision: Decision) -> bool:
    """Whether the strip points a word out: it has a written entry or several readings."""
    written = any(sense.layer != Layer.SENSES for sense in decision.senses)
    return decision.ambiguous and (written or run.passage.candidates[decision.token].featured)


def first_focus(run: Run) -> int | None:
    """The token to start on, judged from the lexicon and not from the outcome."""
    recurrences = Counter(map(_name, run.decisions))

    def evenness(weights: list[float]) -> float:
        return 1 - max(weights) / (sum(weights) or 1)

    def interest(decision: Decision) -> float:
        token = run.tokens[decision.token]
        senses = [sense for sense in decision.senses if token.pos in sense.pos] or decision.senses
        by_reading: Counter[str] = Counter()
        for sense in senses:
            by_reading[sense.reading] += round(1000 * sense.frequency)
        in_kana = token.text == token.reading and token.pos == "NOUN"
        return (
            10 * is_featured(run, decision)
            + min(evenness([sense.frequency for sense in senses]), 0.4)
            + 2 * min(evenness(list(by_reading.values())), 0.3)
            + 0.35 * (token.pos == "NOUN")
            + 0.3 * (in_kana and len(token.text) <= 3)
            + 0.6 * (recurrences[_name(decision)] > 1)
        )

    return max(run.decisions, key=interest).token if run.decisions else None


@dataclass(frozen=True, eq=False)
class Focus:
    run: Run
    token: int | None
    """Any occurrence of the word; None if no word is in focus."""

    @cached_property
    def decisions(self) -> tuple[Decision, ...]:
        """Every occurrence, in order; none if the word has no senses."""
        own = None if self.token is None else self.run.outcomes.get(self.token)
        if own is None:
            return ()
        return tuple(made for made in self.run.outcomes.values() if _name(made) == _name(own))

    @cached_property
    def senses(self) -> tuple[Sense, ...]:
        """Those that are drawn. A sense's place here gives its colour."""
        every = {sense.id: sense for made in self.decisions[::-1] for sense in made.senses}
        chosen = {made.senses[c.sense].id for made in self.decisions for c in made.choices}
        ranked = sorted(every.values(), key=lambda s: (s.layer == Layer.SENSES, -s.frequency))
        written = [sense for sense in ranked if sense.layer != Layer.SENSES]
        usual = (written if len(written) > 1 else ranked)[:MOST_SHOWN]
        others = [sense for sense in ranked if sense.id in chosen and sense not in usual]
        return tuple(usual + others)

    def place(self, sense_id: str) -> int | None:
        return next((at for at, sense in enumerate(self.senses) if sense.id == sense_id), None)

    def current(self, cycle: int) -> Decision | None:
        """The latest occurrence that has been read."""
        return next((made for made in self.decisions[::-1] if made.onset < cycle), None)

    @cached_property
    def curves(self) -> NDArray[np.float32]:
        """A row for each cycle and a column for each drawn sense; NaN where none is alive."""
        curves = np.full((self.run.cycles + 1, len(self.senses)), np.nan, np.float32)
        per_word = self.run.parameters.cycles_per_word
        for made in self.decisions:
            places = [self.place(sense.id) for sense in made.senses]
            drawn = [at for at in places if at is not None]
            nodes = [node for node, at in zip(made.nodes, places, strict=True) if at is not None]
            start = self.run.state(made.onset + 1, before=True)[nodes]
            if np.isnan(curves[made.onset]).all():
                curves[made.onset, drawn] = start
            trace = self.run.trace(nodes, made.onset // per_word, made.end // per_word)
            curves[made.onset + 1 : made.end + 1, drawn] = trace
        return curves

    @cached_property
    def shares(self) -> NDArray[np.float32]:
        """`curves` as each sense's share among its rivals."""
        active = np.maximum(self.curves, 0) + np.float32(1e-30)
        total = np.nansum(active, axis=1, keepdims=True)
        return np.asarray(active / np.where(total > 0, total, np.nan), np.float32)
