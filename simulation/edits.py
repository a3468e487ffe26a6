"""Interventions on a grown network. They name nodes by key, so they survive a regrowth."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from renso.simulation.lexicon.senses import Layer, Relation
from renso.simulation.network import LINK, NO_DISTANCE, Network


def edited(
    network: Network, clamps: Mapping[str, float], weights: Mapping[tuple[str, str], float]
) -> Network:
    """Hold nodes at a value (a lesion holds one at 0), and set the weight between two nodes.

    A weight of 0 removes the link, and a weight where there was no link adds one.
    """
    if not clamps and not weights:
        return network
    by_key: dict[str, list[int]] = {}
    for number, node in enumerate(network.nodes):
        by_key.setdefault(node.key, []).append(number)
    links = network.links
    for (sender, receiver), weight in weights.items():
        senders, receivers = by_key.get(sender, []), by_key.get(receiver, [])
        between = np.isin(links["sender"], senders) & np.isin(links["receiver"], receivers)
        # Several layers may join one pair: the earliest link takes the whole weight.
        kept = {row[:2]: row for row in sorted(links[between].tolist(), key=lambda r: -r[-1])}
        rows = [(*row[:2], weight, *row[3:]) for row in kept.values()] or [
            (one, other, weight, NO_DISTANCE, Relation.RELATED, Layer.USER, born)
            for one in senders
            for other in receivers
            if (born := max(network.nodes[one].born, network.nodes[other].born))
            < min(network.nodes[one].dies, network.nodes[other].dies)
        ]
        links = np.concatenate([links[~between], np.array(rows if weight else [], LINK)])
    held = {number: value for key, value in clamps.items() for number in by_key.get(key, ())}
    return replace(network, links=links, clamps={**network.clamps, **held})
