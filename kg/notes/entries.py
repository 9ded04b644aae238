"""The stretch of a file that is one note: all of it, or an entry of a diary."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from kg.notes.dates import find_day
from kg.notes.document import Document, Tag
from kg.notes.model import Link
from kg.notes.note_date import file_date

OnLine = TypeVar("OnLine", Tag, Link)

_LONGEST_DATE_HEADING = 60
# Each entry gets a copy of the file's own tags and places, so very many would take quadratic room.
_MOST_SHARED = 200


class Entry(NamedTuple):
    id: str
    title: str
    date: str | None
    lines: range
    tags: list[Tag]
    possible_tags: list[Tag]
    links: list[Link]


def whole_file(document: Document, is_diary: bool, created: str | None) -> Entry:
    date, lines = file_date(document, is_diary, created), range(1, len(document.line_starts))
    return Entry(document.path, document.title, date, lines, document.tags, document.possible_tags, document.links)


def diary_entries(document: Document) -> list[Entry]:
    """Split at date headings, if there are several. What comes before the first belongs to it, and its tags to all."""
    dated = [each for each in document.headings if len(each.title) <= _LONGEST_DATE_HEADING and find_day(each.title)]
    if len(dated) < 2:
        return []
    starts = [document.line(heading.start) for heading in dated]
    shared_tags, *tags = _divided(document.tags, starts)
    shared_possible, *possible = _divided(document.possible_tags, starts)
    if max(map(len, (shared_tags, shared_possible, document.properties.places()))) > _MOST_SHARED:
        return []
    links = _divided(document.links, starts[1:])
    bounds = [1, *starts[1:], len(document.line_starts)]
    return [
        Entry(
            id=f"{document.path}#{starts[index]}",
            title=heading.title,
            date=find_day(heading.title),
            lines=range(bounds[index], bounds[index + 1]),
            tags=shared_tags + tags[index],
            possible_tags=shared_possible + possible[index],
            links=links[index],
        )
        for index, heading in enumerate(dated)
    ]


def _divided(items: Iterable[OnLine], starts: Sequence[int]) -> list[list[OnLine]]:
    """Return those before the first of the lines, and those from each on."""
    groups: list[list[OnLine]] = [[] for _ in range(len(starts) + 1)]
    for item in items:
        groups[bisect_right(starts, item.line)].append(item)
    return groups
