"""Decide exactly which notes answer a query."""

from collections import Counter
from collections.abc import Collection

from kg.cache.session import Session
from kg.knowledge.kinds import with_kinds_in_vault
from kg.knowledge.places.lookup import notes_naming_place, place_names
from kg.notes.model import Note
from kg.search.fields import DATE_FIELDS, NOTE_TESTS, PLACE_FIELD
from kg.search.index import Index
from kg.search.query import AtLeast, Field, Not, OtherNames, Query, Text, required_parts
from kg.search.terms import Term


class Matcher:
    def __init__(self, session: Session, index: Index) -> None:
        self.session, self.index = session, index
        self.undated: set[int] = set()
        """The notes that a date operator could not judge."""
        self._terms: dict[Text, Term] = {}

    def term(self, text: Text) -> Term:
        if text not in self._terms:
            self._terms[text] = Term(text, self.index)
        return self._terms[text]

    def notes(self, keys: Collection[int]) -> dict[int, Note]:
        return with_kinds_in_vault(self.session.cache, self.session.cache.notes(keys))

    def select(self, query: Query, among: Collection[int]) -> set[int]:
        if not among:
            return set()
        match query:
            case Text():
                return self.term(query).select(among)
            case Field():
                return self._field(query, among)
            case Not():
                return set(among) - self.select(query.part, among)
            case AtLeast():
                return self._at_least(query, among)
            case OtherNames():
                return self.select(query.typed, among) | self._named(query.names, query.place, among)

    def candidates(self, query: Query, among: Collection[int]) -> Collection[int]:
        """Narrow a query of plain terms by the index, so that no phrase is looked for in a note that lacks the next."""
        parts = required_parts(query)
        terms = [self.term(part) for part in parts if isinstance(part, Text)]
        if len(terms) == len(parts) > 1 and not any(term.is_open_ended for term in terms):
            for term in terms:
                among = among and term.candidates(among)
        return among

    def place_texts(self, name: str) -> tuple[Text, ...]:
        return tuple(map(Text, place_names(self.session.cache, self.session.settings, name) or (name,)))

    def _at_least(self, query: AtLeast, among: Collection[int]) -> set[int]:
        if query.needed < len(query.parts):
            votes = Counter(key for part in query.parts for key in self.select(part, among))
            return {key for key, count in votes.items() if count >= query.needed}
        for part in sorted(query.parts, key=self._cost):
            among = self.select(part, among)
        return set(among)

    def _cost(self, query: Query) -> int:
        """Parts that the index answers go first, so that the others read fewer notes. Dates count what is left."""
        if isinstance(query, Field):
            return 3 if query.name in DATE_FIELDS else 2
        return 0 if isinstance(query, Text) and self.term(query).is_one_word else 1

    def _field(self, field: Field, among: Collection[int]) -> set[int]:
        if field.name == PLACE_FIELD:
            return self._named(self.place_texts(field.value), field.value, among)
        notes = self.notes(among)
        if field.name in DATE_FIELDS:
            self.undated.update(key for key, note in notes.items() if not note.date)
        passes = NOTE_TESTS[field.name].passes
        return {key for key, note in notes.items() if passes(note, field.value)}

    def _named(self, names: tuple[Text, ...], place: str | None, among: Collection[int]) -> set[int]:
        holders = self.select(AtLeast(1, names), among)
        if place is None or not holders:
            return holders
        return notes_naming_place(self.session.cache, self.session.settings, place, holders)
