"""What the finders of concepts and of places are given, and what they give back."""

from typing import NamedTuple

from kg.cache.store import Cache
from kg.notes.model import Note
from kg.notes.settings import Settings


class Corpus(NamedTuple):
    """The notes to find topics in. Nothing about any other note in the cache may bear on the result."""

    cache: Cache
    settings: Settings
    notes: dict[int, Note]
    """The selected notes by key, in the order of their paths."""
    guests: dict[int, Note]
    """Concept and place notes that were not selected. Only their titles and aliases may be used."""


class Topic(NamedTuple):
    """A concept or a place."""

    kind: str
    title: str
    aliases: tuple[str, ...]
    note: int | None
    """The key of the selected note or guest that is this topic, or stands for it."""
    mentions: dict[int, tuple[int, ...]]
    """For each selected note that names it, the line of each mention."""
    introduced: tuple[int, int] | None = None
    """The key of the note, and the line, at which it is best introduced."""
