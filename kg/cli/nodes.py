"""How nodes, and the lines behind their edges, are shown."""

from collections.abc import Iterable, Iterator

from kg.cli.terminal import Piece, Row, Styled, dim, location
from kg.cli.wrapping import wrapped
from kg.graph.evidence import Line
from kg.graph.lookup import label
from kg.knowledge.model import Node


def named(node: Node, *remarks: str | None, is_bold: bool = False) -> list[Piece]:
    facts = " · ".join(filter(None, remarks))
    return [Styled(label(node), bold=is_bold), dim(f"  {facts}" if facts else "")]


def quoted_lines(lines: Iterable[Line], indent: str) -> Iterator[Row]:
    for line in lines:
        yield from wrapped([location(line.path, line.line), "  ", line.text], indent, f"{indent}  ")
