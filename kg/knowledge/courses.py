"""Which notes are courses, and which lecture follows which."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import pairwise

from kg.cache.store import Cache
from kg.knowledge.resolver import Resolver, Target
from kg.notes.kinds import COURSE_TAGS, lecture_number
from kg.notes.model import Note
from kg.notes.names import file_name, folder_of, has_tag
from kg.text.folding import name_key

_LECTURES_OF_A_COURSE = 3
_COURSES_OF_A_PROGRAMME = 2

_Targets = Iterator[tuple[int, list[Target]]]
"""Notes, each with what its links lead to, itself aside."""


def find_courses(notes: Mapping[int, Note], cache: Cache, resolver: Resolver) -> set[int]:
    """Return those of the notes that their links make courses. Any other note counts only as a link spells it."""
    kinds = Counter(note.kind for note in notes.values())
    undecided = {key: note for key, note in notes.items() if note.may_be_course}

    def targets_of(keys: Collection[int], least: int) -> _Targets:
        for key, links in cache.links(keys).items():
            if len(links) >= least:
                found = (resolver.resolve(link, notes[key]) for link in links)
                yield key, [each for each in found if each.keys[:1] != (key,)]

    likely = [key for key, note in undecided.items() if _has_lectures_enough(kinds["lecture"], note.most_lecture_links)]
    courses = {
        key
        for key, targets in targets_of(likely, _LECTURES_OF_A_COURSE)
        if len({_lecture(each, notes) for each in targets} - {None}) >= _LECTURES_OF_A_COURSE
    }
    if len(courses) + kinds["course"] < _COURSES_OF_A_PROGRAMME:
        return courses
    return _with_programmes(courses, notes, targets_of(undecided, _COURSES_OF_A_PROGRAMME))


def successive_lectures(notes: Mapping[int, Note]) -> Iterator[tuple[int, int]]:
    numbers = {key: lecture_number(note.title) for key, note in notes.items() if note.kind == "lecture"}
    tags = {key: _course_tags(notes[key]) for key, number in numbers.items() if number is not None}
    # A tag that every lecture narrows further, such as a university's, names no course.
    courses = {tag for own in tags.values() for tag in own if not any(other.startswith(f"{tag}/") for other in own)}
    series: dict[tuple[str, str], list[int]] = defaultdict(list)
    for key in sorted(tags, key=lambda key: (numbers[key], name_key(notes[key].title))):
        for name in [("tag", tag) for tag in tags[key] if tag in courses] or [("folder", folder_of(notes[key].path))]:
            series[name].append(key)
    for lectures in series.values():
        yield from pairwise(lectures)


def may_hold_courses(cache: Cache) -> bool:
    """Most vaults have no courses, and need not load every note to learn that."""
    has_lectures = _has_lectures_enough(cache.count_of_kind("lecture"), cache.most_lecture_links())
    return has_lectures or cache.count_of_kind("course") >= _COURSES_OF_A_PROGRAMME


def _has_lectures_enough(in_vault: int, spelt_in_links: int) -> bool:
    return in_vault + spelt_in_links >= _LECTURES_OF_A_COURSE


def _lecture(target: Target, notes: Mapping[int, Note]) -> int | str | None:
    """Return what tells the linked lecture from others, or None if the link is not to a lecture."""
    note = notes.get(target.keys[0]) if target.keys else None
    is_lecture = note is not None and note.kind == "lecture" and not note.may_be_course
    if is_lecture or any(lecture_number(name) is not None for name in (target.name, file_name(target.name))):
        return target.keys[0] if note else name_key(target.name)
    return None


def _with_programmes(courses: set[int], notes: Mapping[int, Note], targets: _Targets) -> set[int]:
    linked_from: dict[int, list[int]] = defaultdict(list)
    for key, found in targets:
        for target in {each.keys[0] for each in found if each.keys}:
            linked_from[target].append(key)
    waiting = [*courses, *(key for key, note in notes.items() if note.kind == "course")]
    linked_courses: Counter[int] = Counter()
    while waiting:
        for key in linked_from.get(waiting.pop(), ()):
            linked_courses[key] += 1
            if linked_courses[key] >= _COURSES_OF_A_PROGRAMME and key not in courses:
                courses.add(key)
                waiting.append(key)
    return courses


def _course_tags(note: Note) -> list[str]:
    return [name_key(tag) for tag in note.tags if "/" in tag and has_tag([tag], COURSE_TAGS)]
