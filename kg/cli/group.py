"""The `kg` command. A subcommand's module is imported only when it is needed."""

from importlib import import_module

import click

from kg import __version__
from kg.cli.options import debug_option, examples, vault_option

_MODULE_OF = {
    "search": "search",
    "graph": "graph",
    "show": "show",
    "list": "list_",
    "path": "path",
    "check": "check",
    "index": "index",
    "import": "import_",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _MODULE_OF:
            command: click.Command = import_module(f"kg.cli.{_MODULE_OF[cmd_name]}").command
            return command
        if ctx.resilient_parsing or cmd_name.startswith("-"):
            return None
        from kg.text.nearest import did_you_mean

        raise click.UsageError(f'there is no command "{cmd_name}"{did_you_mean(cmd_name, _MODULE_OF)}', ctx)


@click.group(
    "kg",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog=examples('kg search "Fisher information"', "kg graph --tag Courses", "kg --vault ~/notes check"),
)
@click.version_option(__version__, message="kg %(version)s")
@vault_option
@debug_option
@click.pass_context
def group(context: click.Context) -> None:
    """Search a folder of Markdown notes, and draw its knowledge graph."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())
