"""The graph that the vault's owner explores: private notes and missing targets included, and kept in the cache."""

from kg.cache.session import Session
from kg.knowledge.filters import Filters
from kg.knowledge.left_out import left_out_state
from kg.knowledge.model import Knowledge


def whole_knowledge(session: Session) -> Knowledge:
    def build() -> Knowledge:
        from kg.knowledge.builder import build_knowledge
        from kg.knowledge.selection import select

        return build_knowledge(session, select(session, Filters(), include_private=True), include_missing=True)

    return session.cache.memo("knowledge", knowledge_state(session), build)


def knowledge_state(session: Session) -> str:
    return repr((session.cache.state, session.settings, left_out_state(session)))
