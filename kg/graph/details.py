"""Everything about one node."""

from typing import NamedTuple

from kg.cache.session import Session
from kg.graph.evidence import Evidence, Line
from kg.graph.lookup import find_node
from kg.graph.related import Related, related_nodes
from kg.knowledge.edge_kinds import EDGE_KINDS
from kg.knowledge.model import Edge, Knowledge, Node
from kg.knowledge.whole import whole_knowledge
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
    knowledge = whole_knowledge(session)
    node = find_node(knowledge.nodes.values(), name)
    edges = [edge for edge in knowledge.edges if edge.source == node.id or edge.target == node.id]
    introduction = knowledge.introductions.get(node.id)
    quoted = [edge.source for edge in edges] + ([introduction[0]] if introduction else [])
    evidence = Evidence(session.cache, knowledge, quoted)
    connections: dict[str, list[Connection]] = {relation: [] for relation in RELATIONS}
    for edge in sorted(edges, key=lambda edge: _order(knowledge, node, edge)):
        other = knowledge.nodes[edge.target if edge.source == node.id else edge.source]
        connections[_relation(knowledge, node, edge)].append(Connection(other, evidence.behind(edge)))
    introduced = introduction and Connection(knowledge.nodes[introduction[0]], (evidence.line(*introduction, node.id),))
    grouped = {relation: tuple(each) for relation, each in connections.items()}
    return Details(node, introduced, grouped, related_nodes(knowledge, node))


def _relation(knowledge: Knowledge, node: Node, edge: Edge) -> str:
    relation = EDGE_KINDS[edge.kind].relations[edge.source != node.id]
    return relation.format(knowledge.topics.get(edge.target))


def _order(knowledge: Knowledge, node: Node, edge: Edge) -> tuple[bool, str, int]:
    """A place's visits run by date; otherwise whatever says most comes first."""
    is_visit = knowledge.topics.get(node.id) == "place" and edge.target == node.id
    date = knowledge.nodes[edge.source].date if is_visit else None
    return date is None, date or "", -edge.weight
