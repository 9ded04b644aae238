"""The graph as numbered rows. Node keys and paths stop here, so they cannot reach the page."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import networkx as nx
import numpy as np

from kg.export.layout.arrays import Flags, Ints, Links
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.notes.node_kinds import KINDS
from kg.text.controls import printable

CATCH_ALL_SHARE = 0.6
KINDS_IN_PAGE_ORDER = sorted(KINDS, key=lambda name: -KINDS[name].prominence)
_NODE_CODE = {name: code for code, name in enumerate(KINDS)}
_EDGE_CODE = {name: code for code, name in enumerate(EDGE_KINDS)}


class Row(NamedTuple):
    kind: str
    title: str
    aliases: list[str]
    date: str | None
    url: str | None
    excerpt: str | None


class Table:
    """Nodes by number, and edges as arrays whose weight is the graph's own count."""

    def __init__(self, graph: "nx.MultiDiGraph[str]") -> None:
        self.rows = [_row(attributes) for _, attributes in graph.nodes(data=True)]
        self.count = len(self.rows)
        # A concept note has a file; a concept that was only found in the text has none.
        self.written: Flags = np.array([bool(node.get("path")) for node in graph.nodes.values()], dtype=np.bool_)
        self._node_kind = np.array([_NODE_CODE[row.kind] for row in self.rows], dtype=np.int64)
        number = {key: index for index, key in enumerate(graph)}
        flat: list[int] = []
        for source, target, edge in graph.edges(data=True):
            if source != target:
                flat += number[source], number[target], _EDGE_CODE[edge["kind"]], edge.get("weight", 1)
        sources, targets, kinds, weights = np.array(flat, dtype=np.int64).reshape(-1, 4).T
        self.edges = Links(sources, targets, weights.astype(np.float64))
        self.edge_kind: Ints = kinds

    def nodes_of(self, *kinds: str) -> Flags:
        return np.isin(self._node_kind, [_NODE_CODE[kind] for kind in kinds])

    def catch_all_tags(self) -> Flags:
        """Tags that most notes have, and that therefore tell none apart."""
        uses = np.bincount(self.edges.target[self.edges_of("tagged")], minlength=self.count)
        return uses > CATCH_ALL_SHARE * int(self.written.sum())

    def edges_of(self, *kinds: str) -> Flags:
        return np.isin(self.edge_kind, [_EDGE_CODE[kind] for kind in kinds])


def _row(node: Mapping[str, Any]) -> Row:
    return Row(
        kind=node["kind"],
        title=printable(node["title"]),
        aliases=[printable(alias) for alias in node.get("aliases", ())],
        date=node.get("date"),
        url=node.get("url"),
        excerpt=printable(node.get("excerpt") or "") or None,
    )
