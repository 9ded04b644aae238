"""The nodes that have most in common with one, and why."""

import math
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from kg.graph.atlas import Atlas
from kg.graph.lookup import label
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Node

_SHOWN = 8
_REASONS_SHOWN = 3


class Related(NamedTuple):
    node: Node
    reason: str


def related_nodes(atlas: Atlas, node: Node) -> tuple[Related, ...]:
    """A topic goes with those that the same notes name; a note, with notes that share its rarer neighbours."""

    @cache
    def neighbours(id_: str) -> dict[str, float]:
        return {other: worth for other, _, kind in atlas.edges.ties(id_) if (worth := EDGE_KINDS[kind].kinship)}

    of_topic = atlas.topics.get(node.id) == node.kind
    topics = {id_ for id_, kind in atlas.topics.items() if kind == node.kind}
    wanted = topics if of_topic else atlas.keys.keys() if node.id in atlas.keys else set()
    shared: dict[str, dict[str, float]] = defaultdict(dict)
    for between, worth in neighbours(node.id).items():
        rarity = worth / math.log(1 + len(neighbours(between)))
        for other in neighbours(between):
            if other in wanted and other != node.id:
                shared[other][between] = rarity

    def closeness(other: str) -> float:
        return sum(shared[other].values()) / math.cbrt(len(neighbours(other)))

    best = sorted(shared, key=lambda other: (-closeness(other), other))[:_SHOWN]
    return tuple(Related(atlas.nodes[other], _reason(atlas, shared[other], of_topic)) for other in best)


def _reason(atlas: Atlas, shared: dict[str, float], of_topic: bool) -> str:
    if of_topic and len(shared) > 1:
        return f"together in {len(shared)} notes"
    names = [label(atlas.nodes[id_]) for id_ in sorted(shared, key=lambda id_: -shared[id_])[:_REASONS_SHOWN]]
    more = f" and {len(shared) - len(names)} more" if len(shared) > len(names) else ""
    return f"{'together in' if of_topic else 'shares'} {', '.join(names)}{more}"
