"""Select the notes to publish, and build their graph."""

from functools import partial
from typing import NamedTuple

import networkx as nx

from kg.cache.session import Session
from kg.errors import KgError, UsageError
from kg.export.addresses import address_of, checked_base
from kg.export.summary import summary_of
from kg.graph.around import notes_around
from kg.graph.lookup import UnknownNameError, find_node
from kg.graph.network import to_network
from kg.knowledge.builder import build_knowledge
from kg.knowledge.filters import Filters
from kg.knowledge.left_out import LeftOut
from kg.knowledge.model import Node
from kg.knowledge.selection import Selection, select
from kg.notes.model import Link, Note
from kg.notes.node_kinds import WRITING_KINDS
from kg.text.wording import counted


class Choices(NamedTuple):
    filters: Filters
    around: str | None
    depth: int
    include_private: bool
    include_missing: bool
    excerpts: bool
    base_url: str | None


def publish(session: Session, choices: Choices) -> "nx.MultiDiGraph[str]":
    """Return the graph, with its Summary in `graph.graph["summary"]`."""
    base_url = checked_base(choices.base_url)
    left_out = LeftOut(session) if choices.include_missing else None
    selection = _select(session, choices, left_out)
    graph = to_network(build_knowledge(session, selection, left_out))
    for note in selection.notes.values():
        if address := address_of(note, session.settings, base_url):
            graph.nodes[note.id]["url"] = address
    if choices.excerpts:
        _add_excerpts(graph, session, selection)
    graph.graph["summary"] = summary_of(graph, selection)
    return graph


def _select(session: Session, choices: Choices, left_out: LeftOut | None) -> Selection:
    if choices.depth < 0:
        raise UsageError("the depth cannot be negative")
    selection = select(session, choices.filters, choices.include_private)
    if not selection.notes:
        raise KgError(f"nothing to export: {_why_empty(session, selection, choices.filters)}")
    if choices.around is None:
        return selection
    knowledge = build_knowledge(session, selection, left_out)
    try:
        centre = find_node(knowledge.nodes.values(), choices.around)
    except UnknownNameError as error:
        raise KgError(_why_unknown(session, choices.around) or f"among the selected notes, {error}") from error
    if not (keys := notes_around(knowledge, centre, choices.depth)):
        raise KgError(f'nothing to export: no note is within {counted(choices.depth, "step")} of "{centre.title}"')
    return selection.narrowed(keys, session.cache.lengths)


def _why_empty(session: Session, selection: Selection, filters: Filters) -> str:
    if not session.cache.lengths:
        return f"there are no notes in {session.root}"
    if selection.held_back:
        return f"all that matches is private ({counted(selection.held_back, 'note')}); --include-private exports it"
    if filters.kind and set(filters.kind).isdisjoint(WRITING_KINDS) and not selection.undated:
        return "--kind chooses notes, and none of that kind passes; tags and concepts come with the notes that use them"
    undated = f" ({counted(selection.undated, 'note')} without a date left out)" if selection.undated else ""
    return f"no note passes all the filters{undated}"


def _why_unknown(session: Session, name: str) -> str | None:
    notes = {note.id: note for note in session.cache.notes().values()}
    try:
        found = find_node([Node(n.id, n.kind, n.title, n.aliases, n.path) for n in notes.values()], name)
    except KgError:
        return None
    return f'"{found.title}" is ' + (
        "private; see --include-private" if notes[found.id].private else "left out by the filters"
    )


def _add_excerpts(graph: "nx.MultiDiGraph[str]", session: Session, selection: Selection) -> None:
    from kg.export.excerpts import excerpt_of  # It brings the Markdown scanner, which is slow to import.

    def is_exported(note: Note, link: Link) -> bool:
        keys = selection.resolver.resolve(link, note).keys
        return bool(keys) and keys[0] in selection.notes

    for key, content in session.cache.contents(selection.notes).items():
        note = selection.notes[key]
        if excerpt := excerpt_of(content, partial(is_exported, note)):
            graph.nodes[note.id]["excerpt"] = excerpt
