"""The graph that the vault's owner explores: private notes and missing targets included, and kept in the cache."""

from collections.abc import Callable
from typing import TypeVar

from kg.cache.session import Session
from kg.graph.edge_table import EdgeTable
from kg.graph.lookup import find_node, spellings_of
from kg.knowledge.filters import Filters
from kg.knowledge.left_out import LeftOut
from kg.knowledge.model import Knowledge, Node

Value = TypeVar("Value")


class Atlas:
    """Knowledge, indexed so that a question about one node does not go through them all."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.nodes, self.keys, self.topics = knowledge.nodes, knowledge.keys, knowledge.topics
        self.introductions, self.ambiguous = knowledge.introductions, knowledge.ambiguous
        self.edges = EdgeTable(self.nodes, knowledge.edges)
        self._spellings = [*map(spellings_of, self.nodes.values())]

    def find(self, name: str) -> Node:
        return find_node(self.nodes.values(), name, self._spellings)


def atlas_of(session: Session) -> Atlas:
    return _atlas(session, LeftOut(session))


def from_atlas(session: Session, name: str, derive: Callable[[Atlas], Value]) -> Value:
    """Keep what is derived in the cache too, so that asking again does not even load the graph."""
    left_out = LeftOut(session)
    return session.cache.memo(name, _state(session, left_out), lambda: derive(_atlas(session, left_out)))


def _atlas(session: Session, left_out: LeftOut) -> Atlas:
    def build() -> Atlas:
        from kg.knowledge.builder import build_knowledge
        from kg.knowledge.selection import select

        return Atlas(build_knowledge(session, select(session, Filters(), include_private=True), left_out))

    return session.cache.memo("atlas", _state(session, left_out), build)


def _state(session: Session, left_out: LeftOut) -> str:
    return repr((session.cache.state, session.settings, left_out.state))
