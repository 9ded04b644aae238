"""Everything about one node."""

from typing import NamedTuple

from kg.cache.session import Session
from kg.graph.atlas import Atlas, atlas_of
from kg.graph.evidence import Evidence, Line
from kg.graph.related import Related, related_nodes
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge, Node
from kg.notes.node_kinds import TOPIC_KINDS


class Connection(NamedTuple):
    node: Node
    lines: tuple[Line, ...]


class Details(NamedTuple):
    node: Node
    introduced: Connection | None
    """The note and line that introduce a concept."""
    connections: dict[str, tuple[Connection, ...]]
    """Under each name in RELATIONS."""
    related: tuple[Related, ...]


RELATIONS = (
    *("previous", "next", "mentioned_in", "links", "backlinks", "tags"),
    *(f"{kind}s" for kind in TOPIC_KINDS),
    *("parent", "subtags", "tagged"),
)
"""The edges' relations, in the order in which they are shown."""


def details_of(session: Session, name: str) -> Details:
    atlas = atlas_of(session)
    node = atlas.find(name)
    edges = atlas.edges.at(node.id)
    introduction = atlas.introductions.get(node.id)
    quoted = [edge.source for edge in edges] + ([introduction[0]] if introduction else [])
    evidence = Evidence(session.cache, atlas, quoted)
    connections: dict[str, list[Connection]] = {relation: [] for relation in RELATIONS}
    for edge in sorted(edges, key=lambda edge: _order(atlas, node, edge)):
        other = atlas.nodes[edge.other_end(node.id)]
        connections[_relation(atlas, node, edge)].append(Connection(other, evidence.behind(edge)))
    introduced = introduction and Connection(atlas.nodes[introduction[0]], (evidence.line(*introduction, node.id),))
    grouped = {relation: tuple(each) for relation, each in connections.items()}
    return Details(node, introduced, grouped, related_nodes(atlas, node))


def _relation(atlas: Atlas, node: Node, edge: Edge) -> str:
    relation = EDGE_KINDS[edge.kind].relations[edge.source != node.id]
    return relation.format(atlas.topics.get(edge.target))


def _order(atlas: Atlas, node: Node, edge: Edge) -> tuple[bool, str, int]:
    """A place's visits run by date; otherwise whatever says most comes first."""
    is_visit = atlas.topics.get(node.id) == "place" and edge.target == node.id
    date = atlas.nodes[edge.source].date if is_visit else None
    return date is None, date or "", -edge.weight
