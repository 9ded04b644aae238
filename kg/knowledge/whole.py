"""The graph that the vault's owner explores: private notes and missing targets included, and kept in the cache."""

from collections.abc import Callable
from typing import TypeVar

from kg.cache.session import Session
from kg.knowledge.filters import Filters
from kg.knowledge.left_out import LeftOut
from kg.knowledge.model import Knowledge

Value = TypeVar("Value")


def whole_knowledge(session: Session) -> Knowledge:
    return _knowledge(session, LeftOut(session))


def from_whole_knowledge(session: Session, name: str, derive: Callable[[Knowledge], Value]) -> Value:
    """Keep what is derived in the cache too, so that asking again does not even load the graph."""
    left_out = LeftOut(session)
    return session.cache.memo(name, _state(session, left_out), lambda: derive(_knowledge(session, left_out)))


def _knowledge(session: Session, left_out: LeftOut) -> Knowledge:
    def build() -> Knowledge:
        from kg.knowledge.builder import build_knowledge
        from kg.knowledge.selection import select

        return build_knowledge(session, select(session, Filters(), include_private=True), left_out)

    return session.cache.memo("knowledge", _state(session, left_out), build)


def _state(session: Session, left_out: LeftOut) -> str:
    return repr((session.cache.state, session.settings, left_out.state))
