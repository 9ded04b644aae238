"""Find the places of a set of notes."""

from collections import Counter

from kg.knowledge.places.facts import all_sightings
from kg.knowledge.places.gazetteer import find, place_key
from kg.knowledge.places.mentions import Judge
from kg.knowledge.places.register import Identity, Register
from kg.knowledge.places.sightings import NOT_IN_PROSE, Sighting
from kg.knowledge.topics import Corpus, Topic
from kg.notes.model import Note


def find_places(corpus: Corpus) -> list[Topic]:
    """Return every selected place note, then each other place that a selected note names, by first mention."""
    selected, guests = _place_notes(corpus.notes), _place_notes(corpus.guests)
    place_notes = {**selected, **dict(sorted(guests.items(), key=lambda guest: (guest[1].title, guest[1].aliases)))}
    register = Register(corpus.settings.places, place_notes)
    listed = corpus.cache.per_note(all_sightings, corpus.notes)
    places: dict[Identity, dict[int, list[Sighting]]] = {key: {} for key in selected}
    for key, mentions in Judge(corpus.cache, register, listed.values()).mentions(corpus.notes, listed).items():
        for identity, found in mentions.items():
            if identity != key:
                places.setdefault(identity, {})[key] = found
    return [_topic(identity, by_note, register) for identity, by_note in places.items()]


def _place_notes(notes: dict[int, Note]) -> dict[int, Note]:
    return {key: note for key, note in notes.items() if note.kind == "place"}


def _topic(identity: Identity, by_note: dict[int, list[Sighting]], register: Register) -> Topic:
    written = Counter(_spelling(seen) for found in by_note.values() for seen in found if not seen.is_link)
    names = register.names(identity, (name for name, _ in written.most_common()))
    note = identity if isinstance(identity, int) else None
    title = names[0] if note is None else register.given_names(note)[0]
    lines = {key: tuple(sorted(seen.line for seen in found)) for key, found in by_note.items()}
    return Topic("place", title, tuple(name for name in names if name != title), note, lines)


def _spelling(seen: Sighting) -> str:
    """Return a name as written, but `#new-york` and `PARIS` as the gazetteer spells them."""
    if not seen.key.isascii() or not (seen.start == NOT_IN_PROSE or seen.written.isupper()):
        return seen.written.replace("\n", " ")
    entry = find(seen.key)
    if not entry:
        return seen.written
    return next((name for name in entry.names if place_key(name) == seen.key), entry.names[0])
