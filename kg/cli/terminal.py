"""Write to a terminal or a pipe. Everything passes through here, so no note can send a control character."""

import json
import sys
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager
from functools import cache
from typing import Any, NamedTuple, TextIO

import click

from kg.system.streams import is_closed_pipe, shows_colour
from kg.text.controls import json_safe, printable

_WIDEST = 120
_PATIENCE_SECONDS = 0.3
_BAR_WIDTH = 30


class Styled(NamedTuple):
    text: str
    colour: str | None = None
    bold: bool = False
    dim: bool = False


Piece = str | Styled
Row = Piece | list[Piece]
"""One line of output."""


def bold(text: str) -> Styled:
    return Styled(text, bold=True)


def dim(text: str) -> Styled:
    return Styled(text, dim=True)


def location(path: str, line: int | None = None) -> Styled:
    return Styled(f"{path}:{line}" if line else path, "cyan")


def show(rows: Iterable[Row]) -> None:
    """Print data."""
    _write(sys.stdout, rows)


def tell(*lines: str, colour: str | None = None) -> None:
    """Print a message. The work goes on though nobody reads it."""
    try:
        _write(sys.stderr, (Styled(line, colour, dim=colour is None) for line in lines))
    except OSError as error:
        if not is_closed_pipe(error):
            raise


def show_json(value: object) -> None:
    sys.stdout.write(json_safe(json.dumps(as_plain(value), ensure_ascii=False)) + "\n")


def as_plain(value: Any) -> Any:
    """Turn named tuples into dictionaries, at any depth."""
    if isinstance(value, dict):
        return {key: as_plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        items = [each if isinstance(each, str | int | None) else as_plain(each) for each in value]
        return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items
    return value


@cache
def terminal_width() -> int | None:
    """Return None in a pipe, where lines stay whole."""
    if not sys.stdout.isatty():
        return None
    from shutil import get_terminal_size

    return min(_WIDEST, max(20, get_terminal_size().columns))


def _write(stream: TextIO, rows: Iterable[Row]) -> None:
    has_colour = shows_colour(stream)
    lines = (_render(row if isinstance(row, list) else [row], has_colour) for row in rows)
    click.echo("".join(f"{line.rstrip()}\n" for line in lines), nl=False, err=stream is sys.stderr, color=True)


def _render(row: list[Piece], has_colour: bool) -> str:
    if has_colour:
        return "".join(printable(piece) if isinstance(piece, str) else _coloured(piece) for piece in row)
    return printable("".join([piece if isinstance(piece, str) else piece.text for piece in row]))


def _coloured(piece: Styled) -> str:
    return click.style(printable(piece.text), piece.colour, bold=piece.bold or None, dim=piece.dim or None)


class ProgressBar(AbstractContextManager["ProgressBar"]):
    """A bar on the terminal's last line that appears once work has proved long, and leaves nothing behind."""

    def __init__(self) -> None:
        self._shown_from = time.monotonic() + _PATIENCE_SECONDS
        self._length = 0

    def __call__(self, label: str, done: int, total: int) -> None:
        if done == total:
            self._draw("")
        elif time.monotonic() > self._shown_from and sys.stderr.isatty():
            filled = _BAR_WIDTH * done // total
            self._draw(f"{label:<15} [{'#' * filled:-<{_BAR_WIDTH}}] {done / total:4.0%}")

    def __exit__(self, *_: object) -> None:
        self._draw("")

    def _draw(self, bar: str) -> None:
        if bar or self._length:
            click.echo(f"\r{bar:<{self._length}}\r", nl=False, err=True)
        self._length = len(bar)
