"""Louvain's method on arrays: many nodes move at once, where networkx moves them one by one."""

import numpy as np

from kg.export.layout.arrays import Ints, Links, totals

SWEEPS = 12
MOVING_SHARE = 0.6  # If all moved together, two neighbours would swap places for ever.


def find_communities(count: int, links: Links) -> Ints:
    """A community number for each node."""
    random = np.random.default_rng(0)
    community = np.arange(count)
    arcs = links.both_ways()
    while len(arcs.source):
        found, merged = np.unique(_move_nodes(count, arcs, random), return_inverse=True)
        if len(found) == count:
            break
        community, arcs, count = merged[community], arcs.between(merged), len(found)
    return community


def _move_nodes(count: int, arcs: Links, random: np.random.Generator) -> Ints:
    """Let each node join the neighbouring community that raises modularity most."""
    degree = totals(arcs.source, arcs.weight, count)
    share = degree / degree.sum()
    arcs = arcs.where(arcs.source != arcs.target)
    nodes = np.arange(count)
    label = nodes.copy()
    for _ in range(SWEEPS):
        moving = random.random(count) < MOVING_SHARE
        asked, movers = arcs.where(moving[arcs.source]), nodes[moving]
        # A link of no weight to its own community makes staying one of a node's choices.
        node, choice, weight = Links(
            np.concatenate([asked.source, movers]),
            label[np.concatenate([asked.target, movers])],
            np.concatenate([asked.weight, np.zeros(len(movers))]),
        ).summed()
        others = totals(label, degree, count)[choice] - degree[node] * (choice == label[node])
        best = Links(node, choice, weight - share[node] * others).heaviest()
        label[best.source] = best.target
    return label
