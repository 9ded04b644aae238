"""The other names of a concept, for search."""

from kg.cache.store import Cache
from kg.notes.settings import Settings
from kg.text.folding import loose_key


def concept_names(cache: Cache, settings: Settings, name: str) -> tuple[str, ...]:
    """Return all the names of the concept that has this one, or none."""
    named = ((note.title, *note.aliases) for note in cache.notes_of_kind("concept").values())
    return next((names for names in named if loose_key(name) in map(loose_key, names)), ())
