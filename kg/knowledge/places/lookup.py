"""One place by name, for search. Every search comes here, so the finder is imported only when it is needed."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from kg.cache.store import Cache
from kg.knowledge.places.gazetteer import STRAY, WORD, find, place_key, respellings, split_address
from kg.knowledge.places.register import Register, place_of
from kg.notes.settings import Settings

if TYPE_CHECKING:
    from kg.knowledge.places.mentions import Judge


def place_names(cache: Cache, settings: Settings, name: str) -> tuple[str, ...]:
    """Return all the names of the place that has this one, or none."""
    register, key, place = _register(cache, settings), place_key(name), place_of(name)
    if register.is_removed(key, place):
        return ()
    entry = find(key)
    if not register.knows(place):
        if not entry or (len(key) == 2 and name.isascii() and not name.isupper()):  # `us` is a pronoun.
            return ()
        if entry.grade in (WORD, STRAY) and not _judge(cache, register).is_declared(place):
            return ()
    names = register.names(register.identity(place), entry.names if entry else ())
    respelled = (other for each in names for other in respellings(each) if place_of(other) == place_of(each))
    return tuple(dict.fromkeys((*names, *respelled)))


def notes_naming_place(cache: Cache, settings: Settings, name: str, candidates: Collection[int]) -> set[int]:
    """Of the notes that hold one of a place's names, return those that mean the place."""
    from kg.knowledge.places.facts import all_sightings

    register = _register(cache, settings)
    parts = () if register.knows(place_of(name)) else split_address(place_key(name))
    identities = {register.identity(place_of(part)) for part in parts or [name]}
    mentions = _judge(cache, register).mentions(cache.notes(candidates), cache.per_note(all_sightings, candidates))
    return {key for key in candidates if identities <= {key, *mentions.get(key, ())}}


def _register(cache: Cache, settings: Settings) -> Register:
    basis = f"{cache.state} {settings.places}"
    return cache.memo("place register", basis, lambda: Register(settings.places, cache.notes_of_kind("place")))


def _judge(cache: Cache, register: Register) -> "Judge":
    from kg.knowledge.places.facts import labelled_sightings
    from kg.knowledge.places.mentions import Judge

    return Judge(cache, register, cache.per_note(labelled_sightings).values())
