"""Find the places of a set of notes."""

from kg.knowledge.topics import Corpus, Topic


def find_places(corpus: Corpus) -> list[Topic]:
    notes = corpus.notes.items()
    return [Topic("place", note.title, note.aliases, key, {}) for key, note in notes if note.kind == "place"]
