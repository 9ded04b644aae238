"""Choose the notes to build a graph from. Filtering a finished graph would leak what it was built from."""

from typing import NamedTuple

from kg.cache.session import Session
from kg.knowledge.courses import find_courses
from kg.knowledge.filters import Filters
from kg.knowledge.kinds import with_courses
from kg.knowledge.resolver import Resolver
from kg.notes.model import Note
from kg.notes.names import has_tag, tag_key
from kg.notes.node_kinds import TOPIC_KINDS


class Selection(NamedTuple):
    notes: dict[int, Note]
    guests: dict[int, Note]
    """Concept and place notes that may lend their names."""
    resolver: Resolver
    """Over the whole vault, so that a link to a note that was left out is known for what it is."""
    held_back: int = 0
    """How many private notes passed the filters."""
    undated: int = 0

    def narrowed(self, keys: set[int], in_order: dict[int, int]) -> "Selection":
        others = {**self.guests, **{key: note for key, note in self.notes.items() if key not in keys}}
        guests = {key: others[key] for key in in_order if key in others and _may_be_guest(others[key])}
        return self._replace(notes={key: note for key, note in self.notes.items() if key in keys}, guests=guests)


def select(session: Session, filters: Filters, include_private: bool) -> Selection:
    everything = session.cache.notes()
    filters.check_names(everything.values())
    resolver = Resolver(everything)
    excluded_tags = [tag_key(tag) for tag in filters.exclude_tag]
    everything = {key: note for key, note in everything.items() if not has_tag(note.doubtful_tags, excluded_tags)}
    passing = filters.by_tag_and_path(everything)
    allowed = {key: note for key, note in passing.items() if include_private or not note.private}
    private, _ = filters.by_kind_and_date({key: note for key, note in passing.items() if key not in allowed})
    courses = find_courses(allowed, session.cache, resolver) if filters.kind else set()
    chosen, undated = filters.by_kind_and_date(with_courses(allowed, courses))
    outside = {key: note for key, note in everything.items() if key not in chosen and _may_be_guest(note)}
    guests = {
        key: note for key, note in filters.without_excluded(outside).items() if include_private or not note.private
    }
    return Selection({key: everything[key] for key in chosen}, guests, resolver, len(private), undated)


def _may_be_guest(note: Note) -> bool:
    return note.kind in TOPIC_KINDS
