"""The options that commands share."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from kg.cli.terminal import ProgressBar, tell
from kg.notes.model import Problem
from kg.notes.node_kinds import KINDS
from kg.text.wording import counted

if TYPE_CHECKING:
    from kg.vault import Vault

Command = TypeVar("Command", bound=Callable[..., object])

_VAULT = "kg.vault"
_PROBLEMS_SHOWN = 3


def examples(*commands: str) -> str:
    # \b keeps click from rewrapping the lines.
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


def _remember_vault(context: click.Context, _: click.Parameter, folder: str | None) -> None:
    if folder is not None:
        context.meta[_VAULT] = folder


vault_option = click.option(
    "--vault",
    type=click.Path(readable=False),
    metavar="DIR",
    expose_value=False,
    callback=_remember_vault,
    help="The folder of notes. Default: KG_VAULT, the nearest folder with kg.yaml or .obsidian, or ./vault.",
)
debug_option = click.option("--debug", is_flag=True, expose_value=False, help="Show a traceback on failure.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def reading_options(command: Command) -> Command:
    return json_option(vault_option(debug_option(command)))


def filter_options(command: Command) -> Command:
    kinds = click.Choice(KINDS, case_sensitive=False)
    options = (
        click.option("--tag", multiple=True, metavar="TAG", help="Only notes with this tag, or one under it."),
        click.option("--exclude-tag", multiple=True, metavar="TAG", help="No notes with this tag, or one under it."),
        click.option("--path", multiple=True, metavar="PATH", help="Only this folder, file or * pattern."),
        click.option("--exclude-path", multiple=True, metavar="PATH", help="Not this folder, file or * pattern."),
        click.option("--kind", multiple=True, type=kinds, metavar="KIND", help=f"Only this kind: {', '.join(KINDS)}."),
        click.option("--since", metavar="DATE", help="Only notes of this year, month or day, or later."),
        click.option("--until", metavar="DATE", help="Only notes of this year, month or day, or earlier."),
    )
    for option in reversed(options):
        command = option(command)
    return command


def open_vault() -> "Vault":
    from kg.system.workers import usable_cores
    from kg.vault import Vault

    context = click.get_current_context()
    progress = context.with_resource(ProgressBar())
    return Vault(context.meta.get(_VAULT), processes=usable_cores(), progress=progress, warn=_warn)


def tell_undated(count: int) -> None:
    if count:
        tell(f"The date filter left out {counted(count, 'undated note')}.")


def _warn(problems: Sequence[Problem], new: Sequence[Problem]) -> None:
    """A long list of old problems shrinks to one line, so that it does not bury every answer."""
    shown = problems if len(problems) <= _PROBLEMS_SHOWN else new[:_PROBLEMS_SHOWN]
    lines = [f"kg: {problem}" for problem in shown]
    if len(shown) < len(problems):
        skipped = sum(problem.kind == "skipped" for problem in problems)
        files = counted(len({problem.path for problem in problems}), "file")
        lines.append(f"kg: {files} with problems{f', {skipped:,} skipped' if skipped else ''}; `kg check` lists them")
    tell(*lines, colour="yellow")
