"""Decide which lines of tags open a note, which close one, and which merely stand in one."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from kg.importers.merged.rows import Row
from kg.notes.kinds import Filing, lecture_number
from kg.notes.names import tag_key
from kg.notes.settings import Rules


class Role(Enum):
    OPENS = auto()
    OPENS_DOUBTFULLY = auto()
    CLOSES = auto()


class Marker(NamedTuple):
    """Lines of tags in a row, from the row `first` up to `stop`."""

    first: int
    stop: int
    role: Role | None


def find_markers(rows: Sequence[Row]) -> list[Marker]:
    return _Markers(rows).found()


class _Markers:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.groups = _tag_groups(rows)
        self.has_course_tags = any(row.names_course for row in rows)
        # A tag such as #Statistics or #Travel takes the side of those it shares a line with.
        self.course_roots = _roots(rows[index] for group in self.groups for index in group if self.surely_opens(index))
        closing = [row for row in rows if row.closes_entry]
        self.diary_roots = _roots([*closing, *rows[-1:]]) - self.course_roots

    def title_above(self, index: int) -> str:
        return self.rows[index - 1].title if index else ""

    def is_under_lecture_title(self, index: int) -> bool:
        return lecture_number(self.title_above(index)) is not None

    def surely_opens(self, index: int) -> bool:
        row = self.rows[index]
        return not row.names_diary and (
            row.names_course if self.has_course_tags else self.is_under_lecture_title(index)
        )

    def surely_closes(self, index: int) -> bool:
        row = self.rows[index]
        return row.closes_entry or (not self.surely_opens(index) and bool(_roots([row]) & self.diary_roots))

    def are_courses(self, first: int, stop: int) -> bool:
        return _roots(self.rows[first:stop]) <= self.course_roots

    def has_body(self, stop: int) -> bool:
        """Tell whether more follows than the title or tags of the next note."""
        following = self.rows[stop : stop + 2]
        return bool(following) and not following[0].tags and not (following[0].title and following[-1].tags)

    def starts_sections(self, stop: int) -> bool:
        return stop < len(self.rows) and self.rows[stop].section_number in ("1", "一")

    def found(self) -> list[Marker]:
        markers: list[Marker] = []
        before = None
        for group in self.groups:
            markers += self.by_tags(group, before)
            before = markers[-1].role or before
        if before is None and self.opens_throughout():
            return [marker._replace(role=Role.OPENS) for marker in markers]
        settled: list[Marker] = []
        for marker, after in zip(markers, _following_roles(markers), strict=True):
            if role := marker.role or self.by_place(marker, settled[-1].role if settled else None, after):
                settled.append(marker._replace(role=role))
        return self.with_strays_closed(settled)

    def by_tags(self, group: range, before: Role | None) -> Iterator[Marker]:
        """Where the diary meets the courses, one group both closes an entry and opens a note."""
        first, stop = group.start, group.stop
        last_closing = max((index for index in group if self.surely_closes(index)), default=first - 1)
        cut = next((index for index in range(last_closing + 1, stop) if self.surely_opens(index)), stop)
        if last_closing >= first:
            yield Marker(first, cut, Role.CLOSES)
            # Under a title, all these tags may as well head one diary entry.
            is_doubtful = bool(self.title_above(first)) and not self.starts_sections(stop)
        elif cut == stop:
            yield Marker(first, stop, None)
            return
        else:
            while cut > first and self.are_courses(cut - 1, cut):
                cut -= 1
            is_one_note = self.is_under_lecture_title(first) or (before is Role.OPENS and self.title_above(first))
            cut = first if is_one_note or first == 0 else cut
            if cut > first:
                yield Marker(first, cut, None)
            # #private between two notes may be meant for either.
            is_doubtful = Filing("", [tag for row in self.rows[first:cut] for tag in row.tags]).is_private(Rules())
        if cut < stop:
            yield Marker(cut, stop, Role.OPENS_DOUBTFULLY if is_doubtful else Role.OPENS)

    def opens_throughout(self) -> bool:
        """With no diary or course tag to go by, the start of the file shows on which side its tags stand."""
        return bool(self.groups) and self.groups[0].start == (1 if self.rows[0].title else 0)

    def by_place(self, marker: Marker, before: Role | None, after: Role | None) -> Role | None:
        """Give a role to tags that are neither a diary's nor a course's."""
        is_courses = self.are_courses(marker.first, marker.stop)
        has_body = self.has_body(marker.stop)
        is_titled = marker.first == 0 or bool(self.title_above(marker.first))
        if before is Role.OPENS and after is not Role.CLOSES:
            if has_body and (is_courses or (after and (is_titled or self.starts_sections(marker.stop)))):
                return Role.OPENS
            if after or is_courses:
                return None
        # After the last course note too, strange tags may close the entries of a diary that is not tagged as one.
        if not (is_titled and has_body):
            return Role.CLOSES
        is_coursework = is_courses or self.is_under_lecture_title(marker.first)
        return Role.OPENS if is_coursework and after is not Role.CLOSES else Role.OPENS_DOUBTFULLY

    def with_strays_closed(self, markers: list[Marker]) -> list[Marker]:
        """Course tags right after an entry's are the entry's own, if no course note follows them."""
        kept: list[Marker] = []
        for marker, after in zip(markers, _following_roles(markers), strict=True):
            is_stray = not self.has_body(marker.stop) or after is Role.CLOSES
            is_adjacent = kept and kept[-1].stop == marker.first and not self.rows[marker.first].has_text_before_tags
            if is_adjacent and is_stray and not self.starts_sections(marker.stop):
                kept[-1] = kept[-1]._replace(stop=marker.stop)
            else:
                kept.append(marker)
        return kept


def _tag_groups(rows: Sequence[Row]) -> list[range]:
    """Join lines of tags that come in a row. Text before a line's tags is an entry of its own."""
    groups: list[range] = []
    for index, row in enumerate(rows):
        if row.tags:
            goes_on = groups and groups[-1].stop == index and not row.has_text_before_tags
            groups.append(range(groups.pop().start if goes_on else index, index + 1))
    return groups


def _roots(rows: Iterable[Row]) -> set[str]:
    return {tag_key(tag).partition("/")[0] for row in rows for tag in row.tags}


def _following_roles(markers: Sequence[Marker]) -> list[Role | None]:
    """Return for each marker the next role that comes after it."""
    roles: list[Role | None] = [None]
    for marker in reversed(markers):
        roles.append(marker.role or roles[-1])
    return roles[-2::-1] if markers else []
