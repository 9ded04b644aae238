"""The nodes of some kinds, with how many notes stand behind each."""

import re
from collections import defaultdict
from typing import NamedTuple

from kg.cache.session import Session
from kg.knowledge.filters import Filters
from kg.knowledge.model import Knowledge, Node
from kg.knowledge.whole import whole_knowledge
from kg.notes.names import lineage
from kg.notes.node_kinds import KINDS
from kg.text.folding import fold

_NUMBER = re.compile(r"\d+")
_AFTER_ALL_DATES = "~"


class Listed(NamedTuple):
    node: Node
    listed_as: str
    """Its kind, or `concept` for a note that stands for one."""
    notes: int
    """How many of the chosen notes link to it, name it, or have the tag or one under it."""
    dates: tuple[str, ...]
    """For a place, the dates of those notes."""


class Listing(NamedTuple):
    nodes: tuple[Listed, ...]
    undated: int
    """How many notes a date filter left out for having no date."""


def list_nodes(session: Session, filters: Filters) -> Listing:
    knowledge = whole_knowledge(session)
    chosen, undated = set(knowledge.keys), 0
    if any(of_notes := filters._replace(kind=())):
        notes = session.cache.notes()
        filters.check_names(notes.values())
        notes, undated = of_notes.by_kind_and_date(of_notes.by_tag_and_path(notes))
        chosen = {note.id for note in notes.values()}
    return Listing(tuple(_listed(knowledge, chosen, filters.kind)), undated)


def _listed(knowledge: Knowledge, chosen: set[str], kinds: tuple[str, ...]) -> list[Listed]:
    """List the chosen notes, given by id, and the other nodes that they lead to."""
    sources: dict[str, set[str]] = defaultdict(set)
    for source, target, kind, _ in knowledge.edges:
        if source in chosen and kind != "next":
            for id_ in lineage(target) if kind == "tagged" else (target,):
                sources[id_].add(source)
    listed = []
    for node in knowledge.nodes.values():
        topic = knowledge.topics.get(node.id)
        kind = topic if topic in kinds else node.kind
        is_reached = node.id in sources and (topic == kind or node.id not in knowledge.keys)
        if (not kinds or kind in kinds) and (node.id in chosen or is_reached):
            dates = {knowledge.nodes[id_].date or "" for id_ in sources.get(node.id, ())} if kind == "place" else set()
            listed.append(Listed(node, kind, len(sources.get(node.id, ())), tuple(sorted(dates - {""}))))
    return sorted(listed, key=_order)


def _order(listed: Listed) -> tuple[int, str, list[str]]:
    """Diary entries run by date, and the rest by name with Lecture 2 before Lecture 10."""
    date = (listed.node.date or _AFTER_ALL_DATES) if listed.listed_as == "diary" else ""
    name = _NUMBER.sub(lambda number: number[0].zfill(8), fold(listed.node.title)).lstrip("[")
    return list(KINDS).index(listed.listed_as), date, name.split("/")
