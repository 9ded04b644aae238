"""Fit text to a terminal, where a Chinese character takes two cells and a line may break after any."""

import re
from collections.abc import Iterator, Sequence

from kg.cli.terminal import Piece, Row, Styled, terminal_width
from kg.text.width import cells

# A run of narrow characters, or one wide one, with the spaces and closing marks that must not open a line.
_UNBREAKABLE = re.compile(r"(?:[\x21-\u024f]{1,40}|.)[，。、；：！？）》」”]*\s*", re.DOTALL)


def wrapped(pieces: Sequence[Piece], indent: str = "", hanging: str | None = None) -> Iterator[Row]:
    width = terminal_width()
    if width is None:
        yield [indent, *pieces]
        return
    hanging = indent if hanging is None else hanging
    row: list[Piece] = [indent]
    used = cells(indent)
    for piece in pieces:
        style = piece if isinstance(piece, Styled) else Styled(piece)
        line = ""
        for chunk in _UNBREAKABLE.findall(style.text):
            if used + cells(chunk.rstrip()) > width and used > cells(hanging):
                yield [*row, style._replace(text=line.rstrip())]
                row, used, line, chunk = [hanging], cells(hanging), "", chunk.lstrip()
            line += chunk
            used += cells(chunk)
        row.append(style._replace(text=line))
    yield row
