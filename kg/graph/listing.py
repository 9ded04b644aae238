"""The nodes of some kinds, with how many notes stand behind each."""

import re
from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from kg.cache.session import Session
from kg.graph.atlas import Atlas, atlas_of, from_atlas
from kg.knowledge.filters import Filters
from kg.knowledge.model import Node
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
    if not any(of_notes := filters._replace(kind=())):
        kinds = tuple(sorted(set(filters.kind)))
        return Listing(from_atlas(session, f"listing {kinds}", lambda atlas: _listed(atlas, atlas.keys, kinds)), 0)
    notes = session.cache.notes()
    filters.check_names(notes.values())
    notes, undated = of_notes.by_kind_and_date(of_notes.by_tag_and_path(notes))
    return Listing(_listed(atlas_of(session), {note.id for note in notes.values()}, filters.kind), undated)


def _listed(atlas: Atlas, chosen: Container[str], kinds: tuple[str, ...]) -> tuple[Listed, ...]:
    """List the chosen notes, given by id, and the other nodes that they lead to."""
    sources: dict[str, set[str]] = defaultdict(set)
    for source, target, kind, _ in atlas.edges:
        if source in chosen and kind != "next":
            for id_ in lineage(target) if kind == "tagged" else (target,):
                sources[id_].add(source)
    listed = []
    for node in atlas.nodes.values():
        topic = atlas.topics.get(node.id)
        kind = topic if topic in kinds else node.kind
        is_reached = node.id in sources and (topic == kind or node.id not in atlas.keys)
        if (not kinds or kind in kinds) and (node.id in chosen or is_reached):
            dates = {atlas.nodes[id_].date or "" for id_ in sources.get(node.id, ())} if kind == "place" else set()
            listed.append(Listed(node, kind, len(sources.get(node.id, ())), tuple(sorted(dates - {""}))))
    return tuple(sorted(listed, key=_order))


def _order(listed: Listed) -> tuple[int, str, list[str]]:
    """Diary entries run by date, and the rest by name with Lecture 2 before Lecture 10."""
    date = (listed.node.date or _AFTER_ALL_DATES) if listed.listed_as == "diary" else ""
    name = _NUMBER.sub(lambda number: number[0].zfill(8), fold(listed.node.title)).lstrip("[")
    return list(KINDS).index(listed.listed_as), date, name.split("/")
