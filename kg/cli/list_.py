"""kg list"""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Unpack

import click

from kg.cli.nodes import named
from kg.cli.options import examples, filter_options, open_vault, reading_options, tell_undated
from kg.cli.terminal import Piece, Row, bold, dim, location, show, show_json, tell
from kg.cli.wrapping import wrapped
from kg.graph.listing import Listed
from kg.knowledge.filters import FilterOptions
from kg.notes.node_kinds import TOPIC_KINDS, kind_counts
from kg.text.wording import counted


@click.command(
    "list",
    epilog=examples("kg list --kind tag", "kg list --kind diary --since 2025", "kg list --kind concept --tag Courses"),
)
@filter_options
@reading_options
def command(as_json: bool, **filters: Unpack[FilterOptions]) -> None:
    """List notes, tags, concepts and places.

    Tags come as a tree, the diary as a timeline, and concepts as a glossary.
    """
    nodes, undated = open_vault().list(**filters)
    if as_json:
        show_json({"nodes": [{**each.node._asdict(), "notes": each.notes, "dates": each.dates} for each in nodes]})
    elif nodes:
        show(_rows(nodes))
    else:
        tell("Nothing to list.")
    tell_undated(undated)


def _rows(nodes: tuple[Listed, ...]) -> Iterator[Row]:
    groups = {kind: list(group) for kind, group in groupby(nodes, lambda each: each.listed_as)}
    indent = "  " if len(groups) > 1 else ""
    for kind, group in groups.items():
        if indent:
            yield bold(kind_counts({kind: len(group)}))
        for each in group:
            depth = "  " * each.node.title.count("/") if kind == "tag" else ""
            yield from wrapped(_VIEWS.get(kind, _note)(each), indent + depth, f"{indent}{depth}    ")


def _note(listed: Listed) -> list[Piece]:
    return [listed.node.title, "  ", location(listed.node.path or "")]


def _entry(listed: Listed) -> list[Piece]:
    node = listed.node
    return [bold(f"{node.date or 'undated':<12}"), *_note(listed)[2 if node.title == node.date else 0 :]]


def _tag(listed: Listed) -> list[Piece]:
    parent, _, last_level = listed.node.title.rpartition("/")
    return [last_level if parent else f"#{last_level}", dim(f"  {listed.notes:,}")]


def _topic(listed: Listed) -> list[Piece]:
    aliases = "".join(f" = {alias}" for alias in listed.node.aliases)
    facts = filter(None, (counted(listed.notes, "note"), ", ".join(listed.dates)))
    return [bold(listed.node.title), aliases, dim(f"  {' · '.join(facts)}")]


def _missing(listed: Listed) -> list[Piece]:
    return named(listed.node, f"linked from {counted(listed.notes, 'note')}")


_VIEWS: dict[str, Callable[[Listed], list[Piece]]] = {
    "diary": _entry,
    "tag": _tag,
    "missing": _missing,
    **dict.fromkeys(TOPIC_KINDS, _topic),
}
