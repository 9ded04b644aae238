"""The most telling way from one node to another."""

import math
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from kg.cache.session import Session
from kg.graph.evidence import Evidence, Line
from kg.graph.lookup import find_node
from kg.knowledge.model import Edge, Node
from kg.knowledge.whole import whole_knowledge

_COST = {"link": 1.0, "mentions": 1.1, "next": 1.3, "subtag": 2.0, "tagged": 2.0}
# The more notes meet in a node, the less it says about any two of them.
_COST_OF_CROWD = {"link": 0.1, "mentions": 0.1, "next": 0.0, "subtag": 1.0, "tagged": 1.0}


class Step(NamedTuple):
    """An edge, which may point either way along the route."""

    source: str
    target: str
    kind: str
    lines: tuple[Line, ...]


class Route(NamedTuple):
    nodes: tuple[Node, ...]
    """From start to end; empty if the two do not connect."""
    steps: tuple[Step, ...]


def find_route(session: Session, start_name: str, end_name: str) -> Route:
    knowledge = whole_knowledge(session)
    start, end = (find_node(knowledge.nodes.values(), name) for name in (start_name, end_name))
    crowds = Counter(edge.target for edge in knowledge.edges)

    def cost(edge: Edge) -> float:
        return _COST[edge.kind] + _COST_OF_CROWD[edge.kind] * math.log2(crowds[edge.target])

    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from((start.id, end.id))
    # Of two edges between a pair, the later one stays.
    costliest_first = sorted(knowledge.edges, key=lambda edge: -_COST[edge.kind])
    graph.add_edges_from((edge.source, edge.target, {"edge": edge}) for edge in costliest_first)
    try:
        _, ids = nx.bidirectional_dijkstra(graph, start.id, end.id, lambda _a, _b, data: cost(data["edge"]))
    except nx.NetworkXNoPath:
        return Route((), ())
    evidence = Evidence(session.cache, knowledge, ids)
    edges: list[Edge] = [graph[here][there]["edge"] for here, there in pairwise(ids)]
    steps = (Step(edge.source, edge.target, edge.kind, evidence.behind(edge)[:1]) for edge in edges)
    return Route(tuple(knowledge.nodes[id_] for id_ in ids), tuple(steps))
