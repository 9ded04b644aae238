"""The other names of a concept, for search. Every search imports this, so the rest is imported only after an edit."""

from kg.cache.store import Cache
from kg.knowledge.concepts.keys import keys_of_typed
from kg.notes.settings import Settings

_BETWEEN_NAMES = "\0"
_DECLARING = ("concept", "place")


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
    basis = cache.memo("thesaurus basis", repr((cache.state, settings)), lambda: _basis(cache, settings))
    return cache.memo("thesaurus", basis, lambda: _build(cache, settings))


def _basis(cache: Cache, settings: Settings) -> str:
    """Sum up each input of `_build`, which most edits leave as they are."""
    from kg.knowledge.concepts.pairs import pairs_in

    declaring = cache.notes_of_kind(*_DECLARING)
    return repr((cache.fingerprint(pairs_in), list(declaring), settings.concepts, settings.places, _size(cache)))


def _build(cache: Cache, settings: Settings) -> dict[str, str]:
    from kg.knowledge.concepts.merging import merge
    from kg.knowledge.concepts.pairs import pairs_in

    table, declaring = {}, cache.notes_of_kind(*_DECLARING)
    for concept in merge(cache.per_note(pairs_in), declaring, settings, _size(cache)).concepts:
        # One string loads faster than a tuple of them.
        names = _BETWEEN_NAMES.join(name.text for name in concept.names)
        table.update({name.key: names for name in concept.names})
    return table


def _size(cache: Cache) -> int:
    return len(cache.lengths) - cache.count_of_kind("diary")
