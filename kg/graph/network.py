"""The graph in networkx."""

import networkx as nx

from kg.knowledge.model import Knowledge


def to_network(knowledge: Knowledge) -> "nx.MultiDiGraph[str]":
    """Two nodes have at most one edge of a kind in each direction, so an edge's key is its kind."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for node in knowledge.nodes.values():
        graph.add_node(
            node.id, kind=node.kind, title=node.title, aliases=[*node.aliases], path=node.path, date=node.date
        )
    for edge in knowledge.edges:
        graph.add_edge(edge.source, edge.target, edge.kind, kind=edge.kind, weight=edge.weight)
    return graph
