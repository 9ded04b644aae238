"""The most telling way from one node to another."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any, NamedTuple, cast

import networkx as nx

from kg.cache.session import Session
from kg.graph.atlas import Atlas, atlas_of
from kg.graph.evidence import Evidence, Line
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge, Node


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


class _Neighbours(Mapping[str, dict[str, dict[str, str]]]):
    """Each node's neighbours as networkx keeps them, with the target and kind of the cheapest edge to each."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas

    def __getitem__(self, id_: str) -> dict[str, dict[str, str]]:
        ties = ((other, {"target": target, "kind": kind}) for other, target, kind in self._atlas.edges.ties(id_))
        return dict(sorted(ties, key=lambda tie: -EDGE_KINDS[tie[1]["kind"]].cost))

    def __iter__(self) -> Iterator[str]:
        return iter(self._atlas.nodes)

    def __len__(self) -> int:
        return len(self._atlas.nodes)


def _network(atlas: Atlas) -> "nx.Graph[str]":
    """A search for a path meets few of the nodes, so the graph is read from the atlas as it goes."""

    class Network(nx.Graph):  # type: ignore[type-arg]
        node_dict_factory = adjlist_outer_dict_factory = cast(Any, staticmethod(lambda: _Neighbours(atlas)))

    return Network()


def find_route(session: Session, start_name: str, end_name: str) -> Route:
    atlas = atlas_of(session)
    start, end = (atlas.find(name) for name in (start_name, end_name))

    def cost(_here: str, _there: str, edge: dict[str, str]) -> float:
        kind = EDGE_KINDS[edge["kind"]]
        return kind.cost + kind.cost_of_crowd * math.log2(atlas.edges.count_to(edge["target"]))

    graph = _network(atlas)
    try:
        _, ids = nx.bidirectional_dijkstra(graph, start.id, end.id, cost)
    except nx.NetworkXNoPath:
        return Route((), ())
    evidence = Evidence(session.cache, atlas, ids)
    edges = (_edge_taken(atlas, here, there, graph[here][there]) for here, there in pairwise(ids))
    steps = (Step(edge.source, edge.target, edge.kind, evidence.behind(edge)[:1]) for edge in edges)
    return Route(tuple(atlas.nodes[id_] for id_ in ids), tuple(steps))


def _edge_taken(atlas: Atlas, here: str, there: str, tie: Mapping[str, str]) -> Edge:
    between = (edge for edge in atlas.edges.at(here) if edge.other_end(here) == there)
    return next(edge for edge in between if (edge.target, edge.kind) == (tie["target"], tie["kind"]))
