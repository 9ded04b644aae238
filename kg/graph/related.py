"""The nodes that have most in common with one, and why."""

import math
from collections import defaultdict
from typing import NamedTuple

from kg.graph.lookup import label
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Knowledge, Node

_SHOWN = 8
_REASONS_SHOWN = 3


class Related(NamedTuple):
    node: Node
    reason: str


def related_nodes(knowledge: Knowledge, node: Node) -> tuple[Related, ...]:
    """A topic goes with those that the same notes name; a note, with notes that share its rarer neighbours."""
    neighbours: dict[str, dict[str, float]] = defaultdict(dict)
    for source, target, kind, _ in knowledge.edges:
        if kinship := EDGE_KINDS[kind].kinship:
            neighbours[source][target] = neighbours[target][source] = kinship
    of_topic = knowledge.topics.get(node.id) == node.kind
    topics = {id_ for id_, kind in knowledge.topics.items() if kind == node.kind}
    wanted = topics if of_topic else knowledge.keys.keys() if node.id in knowledge.keys else set()
    shared: dict[str, dict[str, float]] = defaultdict(dict)
    for between, worth in neighbours[node.id].items():
        rarity = worth / math.log(1 + len(neighbours[between]))
        for other in neighbours[between]:
            if other in wanted and other != node.id:
                shared[other][between] = rarity

    def closeness(other: str) -> float:
        return sum(shared[other].values()) / math.cbrt(len(neighbours[other]))

    best = sorted(shared, key=lambda other: (-closeness(other), other))[:_SHOWN]
    return tuple(Related(knowledge.nodes[other], _reason(knowledge, shared[other], of_topic)) for other in best)


def _reason(knowledge: Knowledge, shared: dict[str, float], of_topic: bool) -> str:
    if of_topic and len(shared) > 1:
        return f"together in {len(shared)} notes"
    names = [label(knowledge.nodes[id_]) for id_ in sorted(shared, key=lambda id_: -shared[id_])[:_REASONS_SHOWN]]
    more = f" and {len(shared) - len(names)} more" if len(shared) > len(names) else ""
    return f"{'together in' if of_topic else 'shares'} {', '.join(names)}{more}"
