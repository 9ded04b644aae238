"""kg search"""

from collections.abc import Iterator
from typing import Literal, Unpack

import click

from kg.cli.options import examples, filter_options, open_vault, reading_options, tell_undated
from kg.cli.terminal import Piece, Row, Styled, bold, dim, location, show, show_json, tell, terminal_width
from kg.cli.wrapping import wrapped
from kg.knowledge.filters import FilterOptions
from kg.search.fields import FIELD_NAMES
from kg.search.results import Hit, Passage, SearchResult
from kg.text.wording import counted

_HELP = f"""Find notes, and show the passages that match.

All words must match. A query may also hold "a phrase", OR, -word, (groups), prefix*, #tag, and the
operators {", ".join(f"{name}:" for name in FIELD_NAMES)}.
"""
_TAGS_SHOWN = 4


class _SearchCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """`-word` excludes a word; a space in front keeps click from taking it for short options."""
        return super().parse_args(ctx, [f" {arg}" if _is_exclusion(arg) else arg for arg in args])


def _is_exclusion(argument: str) -> bool:
    return argument.startswith("-") and not argument.startswith("--") and argument != "-h"


@click.command(
    "search",
    cls=_SearchCommand,
    help=_HELP,
    epilog=examples(
        'kg search "Fisher information"',
        "kg search 均值 -sample --tag Courses",
        "kg search '\"maximum likelihood\" OR \\hat\\theta'",
        "kg search place:Tokyo after:2025 --sort date",
    ),
)
@click.argument("query", nargs=-1)
@click.option("--limit", type=click.IntRange(min=0), default=10, metavar="N", help="Show N notes (10); 0 for all.")
@click.option("--sort", type=click.Choice(["relevance", "date"]), default="relevance", help="Best or newest first.")
@click.option("--all-passages", is_flag=True, help="Show every matching passage, not just the best three.")
@filter_options
@reading_options
def command(
    query: tuple[str, ...],
    limit: int,
    sort: Literal["relevance", "date"],
    all_passages: bool,
    as_json: bool,
    **filters: Unpack[FilterOptions],
) -> None:
    result = open_vault().search(" ".join(query), limit=limit, sort=sort, all_passages=all_passages, **filters)
    tell(*_preface(result))
    if as_json:
        show_json(result)
    else:
        show(row for hit in result.hits for row in _rows(hit, all_passages))
        more = "; --limit 0 shows all" if result.total > len(result.hits) else ""
        shown = f"{len(result.hits)} of " if more else ""
        tell(f"{shown}{counted(result.total, 'note')}{more}." if result.total else "No notes match.")
    tell_undated(result.undated)


def _preface(result: SearchResult) -> Iterator[str]:
    if result.approximate:
        mended = ", ".join(f'"{word}" for "{typo}"' for typo, word in result.corrections.items())
        yield f"No exact match. These are near hits{f', reading {mended}' if mended else ''}."
    if result.other_names:
        yield f"Also searched for {', '.join(result.other_names)}. Put the query in quotes to search for it alone."


def _rows(hit: Hit, all_passages: bool) -> Iterator[Row]:
    tags = " ".join(f"#{tag}" for tag in hit.tags[:_TAGS_SHOWN])
    facts = " · ".join(filter(None, (hit.kind if hit.kind != "note" else None, hit.date, tags)))
    yield from wrapped([bold(hit.title), dim(f"  {facts}" if facts else "")])
    telling = [each for each in hit.passages if all_passages or each.text.strip("#* ") != hit.title]
    for number, passage in enumerate(telling or hit.passages):
        section = (
            passage.heading if passage.heading != hit.title and (passage.heading or "") not in passage.text else None
        )
        # A pipe gets the path every time, for grep and editors; a reader needs it once.
        path = hit.path if number == 0 or terminal_width() is None else ""
        yield from _place(location(path, passage.line), section)
        yield from wrapped(_highlighted(passage), "    ")
    if not hit.passages:
        yield ["  ", location(hit.path)]
    yield ""


def _place(where: Styled, section: str | None) -> list[Row]:
    """The section follows the path, or stands under it if the line is too short for both."""
    together = list(wrapped([where, dim(f"  › {section}" if section else "")], "  "))
    if len(together) == 1 or not section:
        return together
    return [*wrapped([where], "  "), *wrapped([dim(f"› {section}")], "  ")]


def _highlighted(passage: Passage) -> list[Piece]:
    pieces: list[Piece] = []
    position = 0
    for start, end in passage.highlights:
        pieces += [passage.text[position:start], Styled(passage.text[start:end], "yellow", bold=True)]
        position = end
    return [*pieces, passage.text[position:]]
