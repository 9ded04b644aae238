"""Judge which sightings mean a place. The graph and search both ask here."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from kg.cache.store import Cache
from kg.knowledge.places.gazetteer import MINOR, SHARED, STRAY, SURE, WORD, find, split_address
from kg.knowledge.places.own_names import own_sightings
from kg.knowledge.places.register import Identity, Register
from kg.knowledge.places.sightings import (
    BARE,
    DECLARED,
    DOUBTED,
    HINTED,
    LOCATED,
    MODIFIER,
    NAMESAKE,
    NOT_IN_PROSE,
    PERSONAL,
    TRAVELLED,
    Sighting,
    sighting,
)
from kg.notes.model import Note


class _Needs(NamedTuple):
    """The least evidence on which a name counts."""

    alone: int
    among_places: int
    if_declared: int
    """When a tag or front matter of any note declares the place."""
    if_named: int
    """When this note surely names the place elsewhere."""
    if_known: int
    """When the place has a note or is in kg.yaml."""


_NEEDS = {
    SURE: _Needs(BARE, DOUBTED, MODIFIER, MODIFIER, NAMESAKE),
    SHARED: _Needs(LOCATED, HINTED, HINTED, MODIFIER, NAMESAKE),
    MINOR: _Needs(LOCATED, HINTED, HINTED, MODIFIER, NAMESAKE),
    STRAY: _Needs(TRAVELLED, TRAVELLED, LOCATED, BARE, BARE),
    WORD: _Needs(TRAVELLED, TRAVELLED, LOCATED, LOCATED, LOCATED),
}
# No capital letter tells the city of 汉堡 from the food.
_CHINESE_WORD_NEEDS = _Needs(DECLARED, DECLARED, LOCATED, HINTED, HINTED)
_PLACES_OF_A_JOURNEY = 2

Mentions = dict[Identity, list[Sighting]]


class Judge:
    def __init__(self, cache: Cache, register: Register, labels: Iterable[Iterable[Sighting]]) -> None:
        """`labels` holds, in the order of their paths, the sightings of the notes whose labels count."""
        self._cache, self._register = cache, register
        self._spellings = dict(register.spellings)
        self._declared: set[str] = set()
        for found in labels:
            for seen in self._resolved(each for each in found if each.start == NOT_IN_PROSE):
                if seen.evidence >= TRAVELLED and not seen.is_link:
                    self._declared.add(seen.place)
                    if seen.key == seen.place and not find(seen.key):
                        self._spellings.setdefault(seen.key, seen.written)

    def is_declared(self, place: str) -> bool:
        return place in self._declared

    def mentions(self, notes: Mapping[int, Note], listed: Mapping[int, Collection[Sighting]]) -> dict[int, Mentions]:
        """Return the places that each note names, given its sightings of the gazetteer's names."""
        own = own_sightings(self._cache, self._spellings, notes)
        return {
            key: self._in_note(note, list(self._resolved((*listed.get(key, ()), *own.get(key, ())))))
            for key, note in notes.items()
            if key in listed or key in own
        }

    def _resolved(self, found: Iterable[Sighting]) -> Iterator[Sighting]:
        """Split addresses, and leave out what kg.yaml removes and links to anything but a place note."""
        for seen in found:
            if seen.is_link and not isinstance(self._register.identity(seen.place), int):
                continue
            is_label = seen.start == NOT_IN_PROSE and not self._register.knows(seen.place)
            keys = split_address(seen.key) if is_label and seen.key == seen.place else ()
            parts = [sighting(key, key, seen.line, seen.evidence) for key in keys if key != seen.key] or [seen]
            yield from (part for part in parts if not self._register.is_removed(part.key, part.place))

    def _in_note(self, note: Note, found: list[Sighting]) -> Mentions:
        sure = {seen.place for seen in found if seen.grade == SURE and seen.evidence >= BARE}
        is_among_places = len(sure) + (note.kind == "diary") >= _PLACES_OF_A_JOURNEY
        people = {seen.key for seen in found if seen.evidence == PERSONAL} - self._register.asked
        found = [seen for seen in found if seen.key not in people or seen.evidence >= TRAVELLED]
        named = {seen.place for seen in found if self._counts(seen, is_among_places)}
        counted = (seen for seen in found if seen.place in named and self._counts(seen, is_among_places, is_named=True))
        mentions: Mentions = {}
        done = 0
        for seen in sorted(counted, key=lambda seen: (seen.start, -len(seen.written))):
            if seen.start != NOT_IN_PROSE:
                if seen.start < done:
                    continue  # Part of a longer name.
                done = seen.start + len(seen.written)
            mentions.setdefault(self._register.identity(seen.place), []).append(seen)
        return mentions

    def _counts(self, seen: Sighting, is_among_places: bool, is_named: bool = False) -> bool:
        if seen.key in self._register.asked:
            return True
        needs = _CHINESE_WORD_NEEDS if seen.grade == WORD and not seen.key.isascii() else _NEEDS[seen.grade]
        if self._register.knows(seen.place):
            return seen.evidence >= needs.if_known
        if is_named:
            return seen.evidence >= needs.if_named
        if seen.place in self._declared:
            return seen.evidence >= needs.if_declared
        return seen.evidence >= (needs.among_places if is_among_places else needs.alone)
