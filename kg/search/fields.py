"""The operators that test something other than a note's text. To add one, add it to NOTE_TESTS."""

from collections.abc import Callable
from functools import lru_cache

from kg.knowledge.filters import overlaps
from kg.notes.model import Note
from kg.notes.names import has_tag, path_key, tag_key
from kg.text.folding import name_key


@lru_cache
def _date(value: str) -> str | None:
    from kg.notes.dates import parse_date

    return parse_date(value)


NOTE_TESTS: dict[str, Callable[[Note, str], bool]] = {
    "tag": lambda note, value: has_tag(note.tags, [tag_key(value)]),
    "path": lambda note, value: path_key(value).strip("*") + "/" * value.endswith("/") in name_key(note.path),
    "kind": lambda note, value: note.kind == value.lower(),
    "after": lambda note, value: overlaps(note.date, _date(value), None),
    "before": lambda note, value: overlaps(note.date, None, _date(value)),
}
DATE_FIELDS = ("after", "before")
PLACE_FIELD = "place"
FIELD_NAMES = (*NOTE_TESTS, PLACE_FIELD)


def is_valid(name: str, value: str) -> bool:
    return bool(_date(value) if name in DATE_FIELDS else value.strip())
