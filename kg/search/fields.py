"""The operators that test something other than a note's text. To add one, add a row to NOTE_TESTS."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.filters import overlaps
from kg.notes.model import Note
from kg.notes.names import has_tag, path_key, tag_key
from kg.text.folding import name_key


class NoteTest(NamedTuple):
    passes: Callable[[Note, str], bool]
    """Called with a note and what follows the colon."""
    takes_date: bool = False


@lru_cache
def _date(value: str) -> str | None:
    from kg.notes.dates import parse_date

    return parse_date(value)


def _is_in_path(note: Note, value: str) -> bool:
    return path_key(value).strip("*") + "/" * value.endswith("/") in name_key(note.path)


NOTE_TESTS = {
    "tag": NoteTest(lambda note, value: has_tag(note.tags, [tag_key(value)])),
    "path": NoteTest(_is_in_path),
    "kind": NoteTest(lambda note, value: note.kind == value.lower()),
    "after": NoteTest(lambda note, value: overlaps(note.date, _date(value), None), takes_date=True),
    "before": NoteTest(lambda note, value: overlaps(note.date, None, _date(value)), takes_date=True),
}
# These two look in the text.
TITLE_FIELD, PLACE_FIELD = "title", "place"

FIELD_NAMES = (TITLE_FIELD, PLACE_FIELD, *NOTE_TESTS)
DATE_FIELDS = tuple(name for name, test in NOTE_TESTS.items() if test.takes_date)


def is_valid(name: str, value: str) -> bool:
    return bool(_date(value) if name in DATE_FIELDS else value.strip())
