"""Find the concepts of a set of notes."""

from collections.abc import Mapping, Sequence

from kg.knowledge.concepts.candidates import HEADED
from kg.knowledge.concepts.english import has_loose_head
from kg.knowledge.concepts.evidence import offered_terms, used_terms
from kg.knowledge.concepts.introductions import Introductions
from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.mentions import Matcher
from kg.knowledge.concepts.merging import Merged, merge
from kg.knowledge.concepts.model import CHINESE, Concept, Pair, spellings_of
from kg.knowledge.concepts.pairs import pairs_in
from kg.knowledge.concepts.reading import Reading, reading_of
from kg.knowledge.concepts.splitting import split_apart
from kg.knowledge.concepts.standing import Standing, Surroundings, bar_for
from kg.knowledge.concepts.usage import Usage
from kg.knowledge.topics import Corpus, Topic
from kg.notes.model import Note
from kg.notes.names import folder_of


def find_concepts(corpus: Corpus) -> list[Topic]:
    readings = corpus.cache.per_note(reading_of, corpus.notes)
    pairs = corpus.cache.per_note(pairs_in, corpus.notes)
    notes = {**corpus.notes, **_named_guests(corpus.guests, readings)}
    size = sum(note.kind != "diary" for note in corpus.notes.values())
    concepts, introductions = _borne_out(merge(pairs, notes, corpus.settings, size), readings, pairs, corpus)
    usage = Usage(concepts, readings, introductions)
    stand_ins = _stand_ins(concepts, corpus.notes, readings)
    topics = [_topic(concept, usage, notes, stand_ins.get(index)) for index, concept in enumerate(concepts)]
    topics = [
        topic
        for topic, concept in zip(topics, concepts, strict=True)
        if _earns_place(topic, concept, corpus, introductions)
    ]
    taken = {topic.note for topic in topics}
    # A concept note is a topic even when kg.yaml or another note has taken its names.
    topics += [
        Topic("concept", note.title, note.aliases, key, {})
        for key, note in corpus.notes.items()
        if note.kind == "concept" and key not in taken
    ]
    return sorted(topics, key=lambda topic: (topic.title.casefold(), topic.title))


def _borne_out(
    merged: Merged, readings: Mapping[int, Reading], pairs: Mapping[int, Sequence[Pair]], corpus: Corpus
) -> tuple[list[Concept], Introductions]:
    """Add the terms that the notes use to the merged concepts, and keep those that clear the vault's bar."""
    known = spellings_of(merged.concepts)
    offered = offered_terms(readings, known, merged.barred)
    matcher = Matcher({**{key: found.text for key, found in offered.items()}, **known})
    uses = matcher.uses_in({note: reading.stream for note, reading in readings.items()}, corpus.cache.workers)
    bar = bar_for(readings.values())
    paired = split_apart(merged.concepts, pairs, uses) if bar else merged.concepts
    concepts = [*paired, *used_terms(offered, uses, readings)]
    introductions = Introductions(spellings_of(concepts), readings, pairs)
    if not bar:
        return concepts, introductions
    titled = {key for note in corpus.notes.values() for key in matcher.keys_in_title(note.title)}
    surroundings = Surroundings(uses, titled, {key: folder_of(note.path) for key, note in corpus.notes.items()})

    def clears_bar(concept: Concept) -> bool:
        return bool(concept.declared) or Standing(concept, introductions.of(concept), surroundings).points() >= bar

    return list(filter(clears_bar, concepts)), introductions


def _topic(concept: Concept, usage: Usage, notes: Mapping[int, Note], stand_in: int | None) -> Topic:
    names = [name.text for name in concept.names]
    if concept.note is not None:
        names = [notes[concept.note].title, *notes[concept.note].aliases, *names]
    elif usage.is_mostly_chinese and not concept.declared:
        names = [name.text for name in sorted(concept.names, key=lambda name: name.form != CHINESE)]
    title, *aliases = dict.fromkeys(names)
    own = stand_in if concept.note is None else concept.note
    mentions = usage.mentions(concept)
    introduced = usage.introduction(concept, own, mentions)
    by_others = {note: lines for note, lines in mentions.items() if note != own}
    return Topic("concept", title, tuple(aliases), own, by_others, introduced)


def _earns_place(topic: Topic, concept: Concept, corpus: Corpus, introductions: Introductions) -> bool:
    if topic.note in corpus.guests:
        return bool(topic.mentions)
    # A phrase of common words that is translated in passing and never used again is no term.
    if topic.note is not None or not all(name.plain for name in concept.names):
        return True
    title = concept.names[0]
    is_headed = any(each.role == HEADED for each in introductions.of(concept))
    if is_headed and not title.everyday and not has_loose_head(title.text):
        return True
    return sum(len(set(lines)) for lines in topic.mentions.values()) > 1


def _named_guests(guests: Mapping[int, Note], readings: Mapping[int, Reading]) -> dict[int, Note]:
    names = {guest: {term_key(name): name for name in (note.title, *note.aliases)} for guest, note in guests.items()}
    spellings = {key: name for of_guest in names.values() for key, name in of_guest.items() if key}
    if not spellings:
        return {}
    matcher = Matcher(spellings)
    named = {key for reading in readings.values() for key in matcher.keys_in(reading.stream.text)}
    return {guest: note for guest, note in guests.items() if not named.isdisjoint(names[guest])}


def _stand_ins(
    concepts: Sequence[Concept], notes: Mapping[int, Note], readings: Mapping[int, Reading]
) -> dict[int, int]:
    """Return, by a concept's place in the list, the first note that its author titled exactly as that concept."""
    owners = {name.key: index for index, concept in enumerate(concepts) for name in concept.names}
    stand_ins: dict[int, int] = {}
    for key, note in notes.items():
        named = {owners.get(title_key) for title_key in readings[key].offer.title_keys}
        index = named.pop() if len(named) == 1 else owners.get(term_key(note.title)) if named else None
        if index is not None and note.kind not in ("concept", "place"):
            stand_ins.setdefault(index, key)
    return stand_ins
