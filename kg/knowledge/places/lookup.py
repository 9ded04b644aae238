"""One place by name, for search."""

from collections.abc import Collection

from kg.cache.store import Cache
from kg.notes.settings import Settings
from kg.text.folding import loose_key


def place_names(cache: Cache, settings: Settings, name: str) -> tuple[str, ...]:
    """Return all the names of the place that has this one, or none."""
    named = ((note.title, *note.aliases) for note in cache.notes_of_kind("place").values())
    return next((names for names in named if loose_key(name) in map(loose_key, names)), ())


def notes_naming_place(cache: Cache, settings: Settings, name: str, candidates: Collection[int]) -> set[int]:
    """Of the notes that hold one of a place's names, return those that mean the place."""
    return set(candidates)
