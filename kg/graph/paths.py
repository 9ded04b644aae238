"""The most telling way from one node to another."""

import math
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from kg.cache.session import Session
from kg.graph.evidence import Evidence, Line
from kg.graph.lookup import find_node
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge, Node
from kg.knowledge.whole import whole_knowledge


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
        kind = EDGE_KINDS[edge.kind]
        return kind.cost + kind.cost_of_crowd * math.log2(crowds[edge.target])

    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from((start.id, end.id))
    # Of two edges between a pair, the later one stays.
    costliest_first = sorted(knowledge.edges, key=lambda edge: -EDGE_KINDS[edge.kind].cost)
    graph.add_edges_from((edge.source, edge.target, {"edge": edge}) for edge in costliest_first)
    try:
        _, ids = nx.bidirectional_dijkstra(graph, start.id, end.id, lambda _a, _b, data: cost(data["edge"]))
    except nx.NetworkXNoPath:
        return Route((), ())
    evidence = Evidence(session.cache, knowledge, ids)
    edges: list[Edge] = [graph[here][there]["edge"] for here, there in pairwise(ids)]
    steps = (Step(edge.source, edge.target, edge.kind, evidence.behind(edge)[:1]) for edge in edges)
    return Route(tuple(knowledge.nodes[id_] for id_ in ids), tuple(steps))
