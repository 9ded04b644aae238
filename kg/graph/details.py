"""Everything about one node."""

from typing import NamedTuple

from kg.cache.session import Session
from kg.graph.evidence import Evidence, Line
from kg.graph.lookup import find_node
from kg.graph.related import Related, related_nodes
from kg.knowledge.model import Edge, Knowledge, Node
from kg.knowledge.whole import whole_knowledge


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


_OUTGOING = {"link": "links", "tagged": "tags", "subtag": "parent", "next": "next"}
_INCOMING = {
    "link": "backlinks",
    "mentions": "mentioned_in",
    "tagged": "tagged",
    "subtag": "subtags",
    "next": "previous",
}
RELATIONS = (
    *("previous", "next", "mentioned_in", "links", "backlinks", "tags"),
    *("concepts", "places", "parent", "subtags", "tagged"),
)


def details_of(session: Session, name: str) -> Details:
    knowledge = whole_knowledge(session)
    node = find_node(knowledge.nodes.values(), name)
    edges = [edge for edge in knowledge.edges if edge.source == node.id or edge.target == node.id]
    introduction = knowledge.introductions.get(node.id)
    evidence = Evidence(session.cache, knowledge, [*(edge.source for edge in edges), *(introduction or ("",))[:1]])
    connections: dict[str, list[Connection]] = {relation: [] for relation in RELATIONS}
    for edge in sorted(edges, key=lambda edge: _order(knowledge, node, edge)):
        other = knowledge.nodes[edge.target if edge.source == node.id else edge.source]
        connections[_relation(knowledge, node, edge)].append(Connection(other, evidence.behind(edge)))
    introduced = introduction and Connection(knowledge.nodes[introduction[0]], (evidence.line(*introduction, node.id),))
    grouped = {relation: tuple(each) for relation, each in connections.items()}
    return Details(node, introduced, grouped, related_nodes(knowledge, node))


def _relation(knowledge: Knowledge, node: Node, edge: Edge) -> str:
    if edge.source != node.id:
        return _INCOMING[edge.kind]
    return f"{knowledge.topics[edge.target]}s" if edge.kind == "mentions" else _OUTGOING[edge.kind]


def _order(knowledge: Knowledge, node: Node, edge: Edge) -> tuple[bool, str, int]:
    """A place's visits run by date; otherwise whatever says most comes first."""
    is_visit = knowledge.topics.get(node.id) == "place" and edge.target == node.id
    date = knowledge.nodes[edge.source].date if is_visit else None
    return date is None, date or "", -edge.weight
