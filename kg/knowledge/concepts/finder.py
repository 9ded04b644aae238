"""Find the concepts of a set of notes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from kg.knowledge.concepts.candidates import ROLES
from kg.knowledge.concepts.evidence import used_terms
from kg.knowledge.concepts.keys import term_key
from kg.knowledge.concepts.mentions import Matcher
from kg.knowledge.concepts.merging import merge
from kg.knowledge.concepts.model import CHINESE, Concept, Pair
from kg.knowledge.concepts.pairs import pairs_in
from kg.knowledge.concepts.reading import Reading, reading_of
from kg.knowledge.topics import Corpus, Topic
from kg.notes.model import Note

_Lines = dict[int, list[int]]


def find_concepts(corpus: Corpus) -> list[Topic]:
    readings = corpus.cache.per_note(reading_of, corpus.notes)
    pairs = corpus.cache.per_note(pairs_in, corpus.notes)
    notes = {**corpus.notes, **_named_guests(corpus.guests, readings)}
    concepts, barred = merge(pairs.values(), notes, corpus.settings)
    concepts += used_terms(readings, _spellings(concepts), barred)
    study = _Study(concepts, readings, pairs)
    stand_ins = _stand_ins(concepts, corpus.notes, readings)
    topics = [study.topic(concept, notes, stand_ins.get(index)) for index, concept in enumerate(concepts)]
    topics = [topic for topic, concept in zip(topics, concepts, strict=True) if _earns_place(topic, concept, corpus)]
    taken = {topic.note for topic in topics}
    # A concept note is a topic even when kg.yaml or another note has taken its names.
    topics += [
        Topic("concept", note.title, note.aliases, key, {})
        for key, note in corpus.notes.items()
        if note.kind == "concept" and key not in taken
    ]
    return sorted(topics, key=lambda topic: (topic.title.casefold(), topic.title))


def _earns_place(topic: Topic, concept: Concept, corpus: Corpus) -> bool:
    if topic.note in corpus.guests:
        return bool(topic.mentions)
    # A phrase of common words that is translated in passing and never used again is no term: `graduate level`.
    is_plain = all(name.plain for name in concept.names) and topic.note is None
    return not is_plain or sum(len(set(lines)) for lines in topic.mentions.values()) > 1


def _named_guests(guests: Mapping[int, Note], readings: Mapping[int, Reading]) -> dict[int, Note]:
    names = {guest: {term_key(name): name for name in (note.title, *note.aliases)} for guest, note in guests.items()}
    spellings = {key: name for of_guest in names.values() for key, name in of_guest.items() if key}
    if not spellings:
        return {}
    matcher = Matcher(spellings)
    named = {key for reading in readings.values() for key in matcher.keys_in(reading.stream)}
    return {guest: note for guest, note in guests.items() if not named.isdisjoint(names[guest])}


def _spellings(concepts: Sequence[Concept]) -> dict[str, str]:
    return {name.key: name.text for concept in concepts for name in concept.names}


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


class _Study:
    """Where each name is mentioned and introduced."""

    def __init__(
        self, concepts: Sequence[Concept], readings: Mapping[int, Reading], pairs: Mapping[int, Sequence[Pair]]
    ) -> None:
        spellings = _spellings(concepts)
        matcher = Matcher(spellings)
        self.order = {key: place for place, key in enumerate(readings)}
        self.lines: defaultdict[str, _Lines] = defaultdict(dict)
        self.introductions: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
        for note, reading in readings.items():
            for key, lines in matcher.lines_in(reading.stream).items():
                self.lines[key][note] = lines
            for key, _, role, line, _ in reading.offer.candidates:
                if key in spellings:
                    self.introductions[key].append((ROLES.index(role), note, line))
            for pair in pairs.get(note, ()):
                for name in (pair.first, pair.second):
                    self.introductions[name.key].append((0 if pair.heads else 1, note, pair.line))
        uses: Counter[bool] = Counter()
        for name in (name for concept in concepts for name in concept.names):
            uses[name.form == CHINESE] += len(self.lines[name.key])
        self.reads_chinese = uses[True] > 1.5 * uses[False]

    def topic(self, concept: Concept, notes: Mapping[int, Note], stand_in: int | None) -> Topic:
        introductions = [each for name in concept.names for each in self.introductions[name.key]]
        own = stand_in if concept.note is None else concept.note
        mentions = self.mentions(concept, introductions)
        names = [name.text for name in concept.names]
        if concept.note is not None:
            names = [notes[concept.note].title, *notes[concept.note].aliases, *names]
        elif self.reads_chinese and not concept.declared:
            names = [name.text for name in sorted(concept.names, key=lambda name: name.form != CHINESE)]
        best = min(
            introductions,
            key=lambda each: (each[1] != own, each[0], -len(mentions[each[1]]), self.order[each[1]], each[2]),
            default=None,
        )
        title, *aliases = dict.fromkeys(names)
        in_order = {note: tuple(mentions[note]) for note in sorted(mentions, key=self.order.__getitem__) if note != own}
        return Topic("concept", title, tuple(aliases), own, in_order, best and best[1:])

    def mentions(self, concept: Concept, introductions: Sequence[tuple[int, int, int]]) -> _Lines:
        mentions: _Lines = {}
        introducing = {note for _, note, _ in introductions}
        for name in sorted(concept.names, key=lambda each: each.everyday):
            for note, lines in self.lines[name.key].items():
                if note in mentions:
                    mentions[note] = sorted(mentions[note] + lines)
                # An everyday word means the concept only in a note that also names it in a surer way.
                elif not name.everyday or note in introducing:
                    mentions[note] = lines
        for _, note, line in introductions:
            mentions.setdefault(note, [line])
        return mentions
