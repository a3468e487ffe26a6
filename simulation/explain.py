"""Why a node has its activation, and why a sense won."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from renso.simulation.decisions import Decision
from renso.simulation.experiment import Experiment
from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.network import Kind
from renso.simulation.run import Run

WORTH_NAMING = 0.03
"""A reason must give at least this share of all that excites the sense."""


class Term(NamedTuple):
    """What one link adds to a net input."""

    sender: int
    activation: float
    weight: float
    """1/(α·D), or the preset's gain in its place."""
    relation: Relation
    layer: Layer

    @property
    def amount(self) -> float:
        return max(self.activation, 0.0) * self.weight


class Reason(NamedTuple):
    """A path of nodes from a context word or cue to a sense."""

    nodes: tuple[int, ...]
    amount: float
    """Its share of the sense's net input, less what its source gives the strongest rival."""


def incoming(run: Run, node: int, cycle: int) -> NDArray[Any]:
    """The links into a node that are alive in a cycle."""
    links, step, nodes = run.network.links, run.step_at(cycle), run.network.nodes
    links = links[(links["receiver"] == node) & (links["born"] <= step)]
    return links[[step < min(nodes[s].dies, nodes[node].dies) for s in links["sender"].tolist()]]


def terms(run: Run, node: int, cycle: int) -> list[Term]:
    """Equation (9) for one node in one cycle, the largest term first."""
    if cycle < 1:
        return []
    state, alpha = run.state(cycle, before=True), run.network.divisor(run.step_at(cycle))
    found = [
        Term(sender, float(state[sender]), weight / alpha, Relation(relation), Layer(layer))
        for sender, _, weight, _, relation, layer, _ in incoming(run, node, cycle).tolist()
    ]
    return sorted(found, key=lambda term: -abs(term.amount))


def _paths(run: Run, sense: int, cycle: int) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each way that context reaches a sense; an associate's part is split among its words."""
    read = {
        node for token, node in run.network.word_nodes.items() if run.onset(token) < cycle
    }  # fmt: skip
    for term in terms(run, sense, cycle):
        if term.relation in (Relation.SENSE, Relation.INHIBITION) or term.layer == Layer.TAGGER:
            continue
        if term.sender in read or run.network.nodes[term.sender].kind == Kind.CUE:
            yield (term.sender, sense), term.amount
        elif term.amount > 0:
            sources = [source for source in terms(run, term.sender, cycle) if source.amount > 0]
            total = sum(source.amount for source in sources)
            for source in sources:
                if source.sender in read:
                    yield (source.sender, term.sender, sense), term.amount * source.amount / total


def reasons(run: Run, decision: Decision, sense: int, cycle: int) -> list[Reason]:
    """What favours a sense over its strongest rival in a cycle: a path for each word or cue."""
    cycle = min(cycle, decision.end)
    state = run.state(cycle)[list(decision.nodes)]
    state[sense] = -np.inf
    node, rival = decision.nodes[sense], decision.nodes[int(state.argmax())]
    amounts: dict[int, float] = defaultdict(float)
    best: dict[int, tuple[int, ...]] = {}
    for path, amount in sorted(_paths(run, node, cycle), key=lambda found: -found[1]):
        amounts[path[0]] += amount
        best.setdefault(path[0], path)
    for path, amount in _paths(run, rival, cycle) if decision.ambiguous else ():
        amounts[path[0]] -= amount
    excitation = sum(
        term.amount
        for term in terms(run, node, cycle)
        if term.amount > 0 and (run.network.revises or term.relation != Relation.SENSE)
    )
    found = [Reason(path, amounts[source]) for source, path in best.items()]
    strong = (reason for reason in found if reason.amount > WORTH_NAMING * excitation)
    return sorted(strong, key=lambda reason: -reason.amount)


def path_text(run: Run, reason: Reason) -> str:
    """For example 頭 → 顔 → forehead."""
    return " → ".join(run.network.nodes[node].label for node in reason.nodes)


def leaving_out(experiment: Experiment, run: Run, token: int) -> Iterator[tuple[str, Decision]]:
    """For each word that could bear on a token: its lemma, and the decision with it lesioned."""
    network, decision = run.network, run.outcomes[token]
    reach = run.parameters.reach * run.parameters.cycles_per_word
    keys = {
        network.nodes[node].key: network.nodes[node].label
        for other, node in network.word_nodes.items()
        if decision.onset - reach <= run.onset(other) < decision.end
    }
    if token in network.word_nodes:
        keys.pop(network.nodes[network.word_nodes[token]].key, None)
    occurrence = next(item for item in network.occurrences if item.token == token)
    for key, label in keys.items():
        lesioned = replace(experiment, clamps={**experiment.clamps, key: 0.0})
        yield label, lesioned.run().decide(occurrence)
