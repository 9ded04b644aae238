"""kg check"""

from collections.abc import Iterator

import click

from kg.cli.options import examples, open_vault, reading_options
from kg.cli.terminal import Row, bold, dim, location, show, show_json, tell
from kg.graph.health import Health
from kg.text.wording import counted


@click.command("check", epilog=examples("kg check", "kg check --json"))
@reading_options
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """Find broken links, orphans and files with problems.

    It reports missing and ambiguous links, bad front matter and skipped files, and exits with 1 if there are any.
    Orphans are listed too, but are no failure.
    """
    health = open_vault().check()
    if as_json:
        show_json({"ok": health.ok, **health._asdict()})
    else:
        show(_rows(health))
        if health.ok:
            tell("No problems found.")
    context.exit(0 if health.ok else 1)


def _rows(health: Health) -> Iterator[Row]:
    if health.problems:
        yield bold(counted(len(health.problems), "problem with a file", "problems with files"))
    for problem in health.problems:
        yield ["  ", location(problem.path, problem.line), f"  {problem.message}"]
    if health.missing:
        yield bold(counted(len(health.missing), "missing link"))
    for path, line, target, suggestion in health.missing:
        yield [
            "  ",
            location(path, line),
            f"  [[{target}]]",
            dim(f"  did you mean {suggestion}?" if suggestion else ""),
        ]
    if health.ambiguous:
        yield bold(counted(len(health.ambiguous), "ambiguous link"))
    for path, line, target, (taken, *others) in health.ambiguous:
        yield ["  ", location(path, line), f"  [[{target}]]", dim(f"  taken as {taken}; could be {', '.join(others)}")]
    if health.orphans:
        yield [bold(counted(len(health.orphans), "orphan")), dim(" (no link, backlink or tag)")]
    for path in health.orphans:
        yield ["  ", location(path)]
