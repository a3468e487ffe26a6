"""The part of a document's network that the graph draws."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.summaries.concepts import ConceptNetwork
from renso.simulation.summaries.scores import Summary

WORDS, CLASSES, IN_ALL = 13, 4, 20


class Association(NamedTuple):
    one: int
    other: int
    distance: float
    relation: Relation
    layer: Layer


def associations(network: ConceptNetwork, concepts: Sequence[int], both: bool) -> list[Association]:
    """The links with one end, or with `both`, among these concepts; the closest first."""
    links = network.links
    one, other = np.isin(links["one"], concepts), np.isin(links["other"], concepts)
    found = np.sort(links[one & other if both else one | other], order="distance")
    return [Association(a, b, d, Relation(r), Layer(s)) for a, b, d, r, s in found.tolist()]


def highlights(summary: Summary) -> list[int]:
    """The text's most active words, the classes above them, and the most active of the rest."""
    network, in_text = summary.network, summary.network.in_text
    words = [concept for concept in summary.concepts if in_text[concept]][:WORDS]
    above: dict[int, list[int]] = defaultdict(list)
    for one, other, *_ in network.links[network.links["relation"] == Relation.HYPERNYM].tolist():
        above[one].append(other)
    classes: list[int] = []
    for word in words:
        chains = [(near, far) for near in above[word] for far in above[near] if not in_text[far]]
        if chains and len(set(classes)) < CLASSES:
            classes += max(chains, key=lambda chain: summary.activations[chain[1]])
    linked = {end for link in associations(network, words, both=False) for end in link[:2]}
    others = [concept for concept in summary.concepts if concept in linked and not in_text[concept]]
    return list(dict.fromkeys([*words, *classes, *others]))[:IN_ALL]
