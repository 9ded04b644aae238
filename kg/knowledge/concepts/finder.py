"""Find the concepts of a set of notes."""

from kg.knowledge.topics import Corpus, Topic


def find_concepts(corpus: Corpus) -> list[Topic]:
    notes = corpus.notes.items()
    return [Topic("concept", note.title, note.aliases, key, {}) for key, note in notes if note.kind == "concept"]
