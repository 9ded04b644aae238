"""kg graph"""

import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import click

from kg.cli.options import examples, filter_options, open_vault, reading_options, tell_undated
from kg.cli.terminal import Row, bold, dim, show, tell
from kg.cli.wrapping import wrapped
from kg.export import embedding, formats
from kg.export.files import save
from kg.export.page.options import LANGUAGES, THEMES, Language, PageOptions, Theme
from kg.export.relay import build_and_write
from kg.export.summary import Summary
from kg.notes.node_kinds import kind_counts
from kg.text.wording import counted

_DEFAULT_OUTPUT = Path("graph.html")
_TAGS_SHOWN = 20


@click.command(
    "graph",
    epilog=examples(
        "kg graph --tag Courses --open",
        'kg graph --around "Fisher information" --depth 2 -o fisher.html',
        "kg graph --include-private -o everything.graphml",
    ),
)
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"The extension picks the format: {', '.join(formats.WRITERS)}.",
)
@click.option("--open", "opens", is_flag=True, help="Show the result in your browser.")
@filter_options
@click.option("--around", metavar="NAME", help="Only the notes near this note, tag, concept or place.")
@click.option("--depth", type=int, metavar="N", help="How many steps from --around. Default: 1.")
@click.option("--include-private", is_flag=True, help="Export the diary and other private notes too.")
@click.option("--include-missing", is_flag=True, help="Export the targets of unanswered links too.")
@click.option("--excerpts", is_flag=True, help="Export each note's opening words.")
@click.option("--base-url", metavar="URL", help="Your site's address, for links to the notes' posts.")
@click.option("--title", help="The page's title.")
@click.option(
    "--theme",
    type=click.Choice(THEMES),
    default="auto",
    help="The page's colours. Default: auto, as the reader prefers.",
)
@click.option(
    "--lang", type=click.Choice(LANGUAGES), default="en", help="The language of the page's wording. Default: en."
)
@reading_options
def command(
    output: Path | None,
    opens: bool,
    depth: int | None,
    title: str | None,
    theme: Theme,
    lang: Language,
    as_json: bool,
    **choices: Any,
) -> None:
    """Write the graph as one offline page, by default graph.html.

    The diary and other private notes stay out unless you ask for them.
    """
    if as_json and (output or opens):
        raise click.UsageError("--json prints the export, so it cannot go with -o or --open")
    if depth is not None and choices["around"] is None:
        raise click.UsageError("--depth needs --around")
    output = output or _DEFAULT_OUTPUT
    write = formats.as_json if as_json else formats.writer_for(output)
    options = PageOptions(title, theme, lang)
    vault = open_vault()
    build = partial(vault.graph, depth=1 if depth is None else depth, **choices)
    graph, text = build_and_write(build, write, options)
    summary: Summary = graph.graph["summary"]
    if as_json:
        sys.stdout.write(text)
        tell(*_held_back(summary))
    else:
        save(text, output)
        show(_rows(output, summary, choices["include_private"]))
        if write is formats.as_page:
            show(["", dim("To embed it, publish the file and paste:"), embedding.iframe_line(output, options.heading)])
            if skip_render := embedding.skip_render_line(output, vault.root):
                show(["", dim("For Hexo, also put this in _config.yml:"), skip_render])
    tell_undated(summary.undated)
    if opens:
        _open(output)


def _open(output: Path) -> None:
    import webbrowser

    location = output.resolve()
    # Windows takes a path, and does not read the escapes in a file's URL as UTF-8.
    if not webbrowser.open(str(location) if sys.platform == "win32" else location.as_uri()):
        tell(f"No browser was found; open {output} yourself.")


def _rows(output: Path, summary: Summary, includes_private: bool) -> Iterator[Row]:
    nodes = sum(summary.kinds.values())
    yield ["Wrote ", bold(str(output)), f": {counted(nodes, 'node')}, {counted(summary.edges, 'edge')}."]
    yield from wrapped([kind_counts(summary.kinds)], "  ")
    if summary.root_tags:
        tags = [f"#{tag} ({count:,})" for tag, count in summary.root_tags.items()]
        more = f" and {len(tags) - _TAGS_SHOWN:,} more" if len(tags) > _TAGS_SHOWN else ""
        yield from wrapped([f"Notes under {', '.join(tags[:_TAGS_SHOWN])}{more}"], "  ")
    yield from (f"  {line}" for line in _held_back(summary))
    if includes_private:
        yield "  Private notes are included: read it before you publish it."


def _held_back(summary: Summary) -> Iterator[str]:
    if summary.held_back:
        yield f"Held back {counted(summary.held_back, 'private note')}."
