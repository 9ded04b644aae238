"""kg import"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from kg.cli.options import debug_option, examples, json_option
from kg.cli.terminal import ProgressBar, Row, Styled, bold, dim, location, show, show_json, tell
from kg.system.shell import command_line
from kg.text.wording import counted

if TYPE_CHECKING:
    from kg.importers.report import ImportedNote, ImportReport, Status

_LISTED = 20
_STATUSES: "tuple[Status, ...]" = ("new", "updated", "unchanged", "edited")
_IN_THE_SOURCE = {
    "unchanged": dim(""),
    "changed": dim("  it changed in the source too; delete it and import again to take that version"),
    "gone": dim("  it is gone from the source"),
    "private": Styled("  it is now private in the source, but not here", "red"),
}


@click.command(
    "import",
    epilog=examples('kg import "Bear Notes.bear2bk" ~/notes', "kg import export.txt ~/notes --dry-run"),
)
@click.argument("source", type=click.Path(readable=False))
@click.argument("dest", type=click.Path(readable=False))
@click.option("--dry-run", is_flag=True, help="Show each note's title, lines and tags, and write nothing.")
@json_option
@debug_option
def command(source: str, dest: str, dry_run: bool, as_json: bool) -> None:
    """Turn a Bear backup or a merged text export into a folder of notes.

    SOURCE is a .bear2bk, a .textpack, a text file of merged notes, or a folder of such files.
    Importing again updates DEST, and leaves the files that you edited as they are.
    """
    from kg.importers.run import import_notes

    with ProgressBar() as progress:
        report = import_notes(source, dest, dry_run=dry_run, progress=progress)
    tell(*(f"kg: {problem}" for problem in report.problems), colour="yellow")
    if as_json:
        show_json(report)
        return
    if dry_run:
        show([*map(_note_row, report.notes), ""])
    next_command = command_line(*_next(report, source, dest))
    show([*_summary(report, dest), *_details(report), "", ["Next: ", bold(next_command)]])


def _note_row(note: "ImportedNote") -> Row:
    lines = f"{note.lines[0]:>6}-{note.lines[1]:<6} " if note.lines else ""
    tags = "".join(f" #{tag}#" if " " in tag else f" #{tag}" for tag in note.tags)
    marks = ["private"] * note.private + [note.status] * (note.status != "new")
    return [
        dim(lines),
        note.title,
        Styled(tags and f" {tags}", "cyan"),
        dim(f"  ({', '.join(marks)})" if marks else ""),
    ]


def _summary(report: "ImportReport", dest: str) -> Iterator[Row]:
    what = counted(len(report.notes), "note")
    if report.attachments:
        what += f" and {counted(report.attachments, 'attachment')}"
    counts = Counter(note.status for note in report.notes)
    statuses = ", ".join(f"{counts[status]:,} {status}" for status in _STATUSES if counts[status])
    yield [
        f"{'Would import' if report.dry_run else 'Imported'} {what} into ",
        bold(dest),
        statuses and f": {statuses}",
        ".",
    ]
    if private := sum(note.private for note in report.notes):
        yield f"  {counted(private, 'note is', 'notes are')} private: searchable, but left out of exports."
    skipped = {"trashed": report.trashed, "encrypted": report.encrypted}
    if any(skipped.values()):
        yield f"  Skipped {' and '.join(counted(count, f'{why} note') for why, count in skipped.items() if count)}."
    if report.from_other_sources:
        yield f"  Left alone {counted(report.from_other_sources, 'note')} imported from elsewhere."


def _details(report: "ImportReport") -> Iterator[Row]:
    doubtful = [note for note in report.notes if note.doubt and note.status != "edited"]
    yield from _listing(
        "Could belong to the diary, so marked `private: true`; remove that line to publish one:",
        [[location(note.path), dim(f"  {note.doubt}")] for note in doubtful],
    )
    yield from _listing(
        f"{'Would move' if report.dry_run else 'Moved'} to .trash/, as gone from the source or renamed there:",
        [[location(path)] for path in report.removed],
    )
    edited: list[list[Styled]] = [[location(each.path), _IN_THE_SOURCE[each.source]] for each in report.edited]
    yield from _listing("Edited here, so left as they are:", edited, limit=len(edited))


def _listing(heading: str, rows: Sequence[Sequence[Styled]], limit: int = _LISTED) -> Iterator[Row]:
    if rows:
        yield from ("", heading)
    for row in rows[:limit]:
        yield ["  ", *row]
    if len(rows) > limit:
        yield dim(f"  and {len(rows) - limit:,} more; --json lists them all")


def _next(report: "ImportReport", source: str, dest: str) -> list[str]:
    from kg.notes.kinds import COURSE_TAGS
    from kg.notes.names import has_tag

    if report.dry_run:
        return ["kg", "import", source, dest]
    public = [note for note in report.notes if not note.private]
    if not public:
        return ["kg", "list", "--vault", dest]
    course = next((tag for note in public for tag in note.tags if has_tag([tag], COURSE_TAGS)), None)
    return ["kg", "graph", "--vault", dest, *(["--tag", course.partition("/")[0]] if course else []), "--open"]
