"""The kinds that notes have once their links are counted."""

from collections.abc import Mapping

from kg.cache.store import Cache
from kg.notes.model import Note


def with_courses(notes: Mapping[int, Note], courses: set[int]) -> dict[int, Note]:
    return {key: note._replace(kind="course") if key in courses else note for key, note in notes.items()}


def with_kinds_in_vault(cache: Cache, notes: Mapping[int, Note]) -> dict[int, Note]:
    """Give notes the kinds that they have in the whole vault."""

    def course_ids() -> set[str]:
        from kg.knowledge.courses import find_courses, may_hold_courses
        from kg.knowledge.resolver import Resolver

        if not may_hold_courses(cache):
            return set()
        everything = cache.notes()
        return {everything[key].id for key in find_courses(everything, cache, Resolver(everything))}

    # Most edits change no name and no link, and so no course.
    ids = cache.memo("courses", cache.structure, course_ids) if any(n.may_be_course for n in notes.values()) else set()
    return with_courses(notes, {key for key, note in notes.items() if note.id in ids})
