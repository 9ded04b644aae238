"""Choose a note's date."""

from itertools import islice

from kg.notes.dates import date_in_tags, find_day, parse_date
from kg.notes.document import Document
from kg.notes.markdown.scanner import MASK
from kg.notes.names import file_name, without_suffix

_OPENING_LINES = 3
_OPENING_LENGTH = 200


def file_date(document: Document, is_diary: bool, created: str | None) -> str | None:
    """`created` is the date that a TextBundle's metadata gives."""
    return (
        document.properties.date()
        or _in_path(document.path, is_diary)
        or created
        or (_in_opening(document) if is_diary else None)
        or date_in_tags(tag.name for tag in document.tags)
    )


def _in_path(path: str, is_diary: bool) -> str | None:
    if is_diary:
        return parse_date(file_name(path)) or find_day(without_suffix(path))  # As in `2022/11/05.md`.
    return find_day(file_name(path))


def _in_opening(document: Document) -> str | None:
    lines = (line.strip(f" \t{MASK}")[:_OPENING_LENGTH] for line in document.prose.split("\n"))
    opening = [document.title, *islice(filter(None, lines), _OPENING_LINES)]
    return next(filter(None, map(find_day, opening)), None)
