"""kg show"""

from collections.abc import Iterator

import click

from kg.cli.nodes import named, quoted_lines
from kg.cli.options import examples, open_vault, reading_options
from kg.cli.terminal import Row, bold, dim, location, show, show_json
from kg.cli.wrapping import wrapped
from kg.errors import KgError
from kg.graph.details import Connection, Details
from kg.graph.lookup import UnknownNameError

_CONNECTIONS_SHOWN = 30
_LINES_SHOWN = {"mentioned_in": 3, "backlinks": 2}


@click.command("show", epilog=examples('kg show "Fisher information"', "kg show 成都", "kg show '#Courses'"))
@click.argument("name", nargs=-1, required=True)
@click.option("--all", "shows_all", is_flag=True, help="Show every connection and every line.")
@reading_options
def command(name: tuple[str, ...], shows_all: bool, as_json: bool) -> None:
    """Show a note, tag, concept or place, and all that it connects to.

    NAME is a title, other name, path or #tag, or any unique part of one.
    """
    try:
        details = open_vault().show(" ".join(name))
    except UnknownNameError as error:
        raise KgError(f"{error} (`kg search` looks in the text too)") from error
    if as_json:
        node, introduced, connections, related = details
        show_json({**node._asdict(), "introduced": introduced, **connections, "related": related})
    else:
        show(_rows(details, shows_all))


def _rows(details: Details, shows_all: bool) -> Iterator[Row]:
    node = details.node
    yield from wrapped(named(node, node.kind, node.date, is_bold=True))
    if node.aliases:
        yield from wrapped([dim("also "), ", ".join(node.aliases)], "  ")
    if node.path:
        yield ["  ", location(node.path)]
    if details.introduced and details.introduced.node != node:
        yield from ("", bold("Introduced in"), *_connection(details.introduced, None))
    for relation, connections in details.connections.items():
        shown = connections if shows_all else connections[:_CONNECTIONS_SHOWN]
        if connections:
            count = f" ({len(connections):,})" if len(connections) > 1 else ""
            yield ""
            yield [bold(relation.replace("_", " ").capitalize()), dim(count)]
        for connection in shown:
            yield from _connection(connection, None if shows_all else _LINES_SHOWN.get(relation, 1))
        if len(shown) < len(connections):
            yield dim(f"  and {len(connections) - len(shown):,} more; --all shows them")
    if details.related:
        yield from ("", bold("Related"))
        for related in details.related:
            yield from wrapped(named(related.node, related.reason), "  ", "    ")


def _connection(connection: Connection, most_lines: int | None) -> Iterator[Row]:
    node, lines = connection
    others = [f":{line.line}" for line in lines[most_lines:]] if most_lines else []
    date = node.date if node.date != node.title else None
    yield from wrapped(named(node, "missing" if node.kind == "missing" else date), "  ")
    yield from quoted_lines(lines[:most_lines], "    ")
    if others:
        yield from wrapped([dim(f"also {' '.join(others)}")], "    ")
