"""The notes near a node."""

import networkx as nx

from kg.knowledge.model import Knowledge, Node


def notes_around(knowledge: Knowledge, centre: Node, depth: int) -> set[int]:
    """Return the keys of the notes within `depth` edges, in either direction. A tag stands for its subtags too."""
    graph: nx.Graph[str] = nx.Graph()
    graph.add_nodes_from(knowledge.nodes)
    graph.add_edges_from((edge.source, edge.target) for edge in knowledge.edges)
    subtags = [id_ for id_ in knowledge.nodes if centre.kind == "tag" and id_.startswith(f"{centre.id}/")]
    layers = zip(range(depth + 1), nx.bfs_layers(graph, [centre.id, *subtags]), strict=False)
    return {knowledge.keys[id_] for _, layer in layers for id_ in layer if id_ in knowledge.keys}
