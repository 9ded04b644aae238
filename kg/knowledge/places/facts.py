"""What the cache keeps about each note's places. It holds whatever the settings and the other notes say."""

from kg.knowledge.places.labels import front_matter_sightings, tag_sightings
from kg.knowledge.places.sightings import Sighting
from kg.notes.model import Content, Note


def labelled_sightings(note: Note, content: Content) -> tuple[Sighting, ...] | None:
    """Return the places in a note's front matter and tags, which are quick to read for a whole vault."""
    return (*front_matter_sightings(note, content), *tag_sightings(note, content)) or None


def all_sightings(note: Note, content: Content) -> tuple[Sighting, ...] | None:
    """Return those, and the gazetteer's names in its prose."""
    from kg.knowledge.places.prose import Prose  # Slow to import, and not needed while no note has changed.

    return (*(labelled_sightings(note, content) or ()), *Prose(note, content).of_gazetteer()) or None
