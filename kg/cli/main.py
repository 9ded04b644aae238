"""The one way in, and the one way out."""

import gc
import io
import os
import sys
from typing import NoReturn

from kg.system.streams import is_closed_pipe

_FAILED, _BAD_USAGE, _INTERRUPTED = 1, 2, 130


def main() -> NoReturn:
    gc.disable()  # A command is short, and makes many objects but few cycles.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = _run()
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except Exception as error:
        if is_closed_pipe(error):
            status = 0  # The reader has what it wanted, as with `| head`.
        elif "--debug" in sys.argv:
            raise
        else:
            status = _report(error)
    os._exit(status)  # All is flushed and closed; taking Python down in order would add a twentieth to a search.


def _run() -> int:
    import click

    from kg.cli.group import group

    if completion := os.environ.get("_KG_COMPLETE"):
        from click.shell_completion import shell_complete

        return shell_complete(group, {}, "kg", "_KG_COMPLETE", completion)
    # click's own `main` would turn Ctrl-C and a closed pipe into status 1.
    try:
        with group.make_context("kg", sys.argv[1:]) as context:
            group.invoke(context)
    except click.exceptions.Exit as leaving:
        return leaving.exit_code
    return 0


def _report(error: Exception) -> int:
    import click

    from kg.cli.terminal import tell
    from kg.errors import KgError, UsageError

    if isinstance(error, click.UsageError):
        command = error.ctx.command_path if error.ctx else "kg"
        lines = [f"{error.format_message()} (see `{command} -h`)"]
    elif isinstance(error, KgError):
        lines = list(map(str, error.args))
    elif isinstance(error, OSError):
        lines = [f"{error.filename or 'cannot write the output'}: {error.strerror}"]
    else:
        lines = [f"unexpected {type(error).__name__}: {error}; --debug shows where"]
    tell(f"kg: {lines[0]}", *lines[1:], colour="red")
    return _BAD_USAGE if isinstance(error, click.UsageError | UsageError) else _FAILED
