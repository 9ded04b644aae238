"""kg index"""

import click

from kg.cli.options import examples, open_vault, reading_options
from kg.cli.terminal import dim, show, show_json
from kg.notes.node_kinds import kind_counts
from kg.text.wording import counted


@click.command("index", epilog=examples("kg index", "kg index --rebuild"))
@click.option("--rebuild", is_flag=True, help="Read every note again.")
@click.option("--clear", is_flag=True, help="Delete this vault's cache, and stop.")
@reading_options
def command(rebuild: bool, clear: bool, as_json: bool) -> None:
    """Refresh the cache now, and count the notes.

    Every command refreshes it anyway; this only moves the wait.
    """
    if rebuild and clear:
        raise click.UsageError("choose one of --rebuild and --clear")
    vault = open_vault()
    if clear:
        folder = str(vault.clear_cache())
        show_json({"cleared": folder}) if as_json else show([f"Deleted the cache in {folder}."])
        return
    report = vault.index(rebuild=rebuild)
    if as_json:
        show_json(report)
        return
    kinds = f": {kind_counts(report.kinds)}" if report.kinds else ""
    show(
        [
            f"{counted(report.notes, 'note')} in {vault.root}{kinds}.",
            f"{report.private:,} private. Read {counted(report.read, 'file')}, dropped {report.removed:,}.",
            dim(f"Cache: {report.cache}"),
        ]
    )
