"""kg path"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from kg.cli.nodes import named, quoted_lines
from kg.cli.options import examples, open_vault, reading_options
from kg.cli.terminal import Row, dim, show, show_json, tell
from kg.cli.wrapping import wrapped
from kg.knowledge.edge_kinds import EDGE_KINDS

if TYPE_CHECKING:
    from kg.graph.paths import Route


@click.command("path", epilog=examples('kg path "Fisher information" "Central limit theorem"'))
@click.argument("start", metavar="A")
@click.argument("end", metavar="B")
@reading_options
def command(start: str, end: str, as_json: bool) -> None:
    """Show how two notes, tags, concepts or places connect.

    Links and concepts are preferred to catch-all tags. A and B are names, as for `kg show`; quote those with spaces.
    """
    route = open_vault().path(start, end)
    if as_json:
        show_json({"nodes": route.nodes, "edges": route.steps})
    else:
        show(_rows(route))
    if not route.nodes:
        tell(f'Nothing connects "{start}" and "{end}".')


def _rows(route: "Route") -> Iterator[Row]:
    for number, node in enumerate(route.nodes):
        yield from wrapped(named(node, node.kind, is_bold=True))
        for step in route.steps[number : number + 1]:
            yield dim(f"  {EDGE_KINDS[step.kind].verbs[step.source != node.id]}")
            yield from quoted_lines(step.lines, "    ")
