"""The other names of a concept, for search. Every search imports this, so the rest is imported only after an edit."""

from kg.cache.store import Cache
from kg.knowledge.concepts.keys import keys_of_typed
from kg.notes.settings import Settings

_BETWEEN_NAMES = "\0"


def concept_names(cache: Cache, settings: Settings, name: str) -> tuple[str, ...]:
    """Return all the names of the concept that has this one, or none."""
    table = _table(cache, settings)
    for key in keys_of_typed(name):
        if key in table:
            return tuple(table[key].split(_BETWEEN_NAMES))
    return ()


def prepare(cache: Cache, settings: Settings) -> None:
    """Do now what the first search would have to."""
    _table(cache, settings)


def _table(cache: Cache, settings: Settings) -> dict[str, str]:
    basis = repr((cache.state, settings.concepts, settings.places))
    return cache.memo("thesaurus", basis, lambda: _build(cache, settings))


def _build(cache: Cache, settings: Settings) -> dict[str, str]:
    from kg.knowledge.concepts.merging import merge
    from kg.knowledge.concepts.pairs import pairs_in

    entries = cache.count_of_kind("diary")
    declaring = cache.notes_of_kind("concept", "place")
    table = {}
    for concept in merge(cache.per_note(pairs_in), declaring, settings, len(cache.lengths) - entries).concepts:
        # One string loads faster than a tuple of them.
        names = _BETWEEN_NAMES.join(name.text for name in concept.names)
        table.update({name.key: names for name in concept.names})
    return table
