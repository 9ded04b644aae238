"""Decide which lines of tags open a note, which close one, and which merely stand in one."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from kg.importers.merged.rows import Row
from kg.notes.kinds import lecture_number
from kg.notes.names import tag_key


class Role(Enum):
    OPENS = auto()
    OPENS_NEAR_DIARY = auto()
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
        runs = groupby(range(len(rows)), key=lambda index: bool(rows[index].tags))
        self.groups = [range(run[0], run[-1] + 1) for run in (list(run) for has_tags, run in runs if has_tags)]
        # A tag such as #Statistics or #Travel takes the side of the tags that it shares a line with.
        opening = [row for group in self.groups for row in self.rows_of(group) if self.surely_opens(group, row)]
        self.course_roots = _roots(opening)
        self.diary_roots = _roots(row for row in rows if row.closes_entry) - self.course_roots

    def rows_of(self, group: range) -> Sequence[Row]:
        return self.rows[group.start : group.stop]

    def title_above(self, index: int) -> str:
        return self.rows[index - 1].title if index else ""

    def surely_opens(self, group: range, row: Row) -> bool:
        if row.names_diary:
            return False
        is_lecture = lecture_number(self.title_above(group.start)) is not None
        return row.names_course or (is_lecture and row is self.rows[group.start])

    def has_body(self, stop: int) -> bool:
        """Tell whether more follows than the title of the next note."""
        following = self.rows[stop : stop + 2]
        return bool(following) and not (following[0].title and following[-1].tags)

    def starts_sections(self, stop: int) -> bool:
        return stop < len(self.rows) and self.rows[stop].section_number in ("1", "一")

    def found(self) -> list[Marker]:
        markers = [marker for group in self.groups for marker in self.by_tags(group)]
        if not any(marker.role for marker in markers) and self.opens_throughout():
            return [marker._replace(role=Role.OPENS) for marker in markers]
        before, after = _nearest_roles(markers), _nearest_roles(markers[::-1])[::-1]
        settled = (
            marker._replace(role=marker.role or self.by_place(marker, *sides))
            for marker, *sides in zip(markers, before, after, strict=True)
        )
        return self.with_strays_closed([marker for marker in settled if marker.role])

    def by_tags(self, group: range) -> Iterator[Marker]:
        """Where the diary meets the courses, one group both closes an entry and opens a note."""
        rows = self.rows
        closing = [index for index in group if rows[index].closes_entry]
        opening = [index for index in group if self.surely_opens(group, rows[index])]
        if not closing and not (opening and self.title_above(group.start)):
            before = range(group.start, opening[0] if opening else group.stop)
            closing = [index for index in before if _roots([rows[index]]) & self.diary_roots]
        if not closing:
            yield Marker(group.start, group.stop, Role.OPENS if opening else None)
            return
        cut = next((index for index in opening if index > closing[-1]), group.stop)
        while closing[-1] + 1 < cut < group.stop and _roots([rows[cut - 1]]) <= self.course_roots:
            cut -= 1
        yield Marker(group.start, cut, Role.CLOSES)
        if cut < group.stop:
            # Under a title, all these tags may as well head one diary entry.
            may_head_entry = self.title_above(group.start) and not self.starts_sections(group.stop)
            yield Marker(cut, group.stop, Role.OPENS_NEAR_DIARY if may_head_entry else Role.OPENS)

    def opens_throughout(self) -> bool:
        """With no diary or course tag to go by, the two ends of the file show on which side its tags stand."""
        if not self.groups or self.groups[-1].stop == len(self.rows):
            return False
        return self.groups[0].start == 0 or (self.groups[0].start == 1 and bool(self.rows[0].title))

    def by_place(self, marker: Marker, before: Role | None, after: Role | None) -> Role | None:
        """Give a role to tags that are neither a diary's nor a course's."""
        is_courses = _roots(self.rows[marker.first : marker.stop]) <= self.course_roots
        has_body = self.has_body(marker.stop)
        is_titled = marker.first == 0 or bool(self.title_above(marker.first))
        if before is Role.OPENS and after is not Role.CLOSES:
            if has_body and (is_titled or is_courses or self.starts_sections(marker.stop)):
                return Role.OPENS
            # After the last course note, strange tags may close the entries of a diary that is not tagged as one.
            return None if after or is_courses else Role.CLOSES
        if not (is_titled and has_body):
            return Role.CLOSES
        return Role.OPENS if is_courses and after is not Role.CLOSES else Role.OPENS_NEAR_DIARY

    def with_strays_closed(self, markers: list[Marker]) -> list[Marker]:
        """Course tags right after an entry's are the entry's own, if no course note follows them."""
        kept = markers[:1]
        for marker, next_role in zip(markers[1:], _nearest_roles(markers[::-1])[::-1][1:], strict=True):
            is_stray = not self.has_body(marker.stop) or next_role is Role.CLOSES
            if kept[-1].stop == marker.first and is_stray and not self.starts_sections(marker.stop):
                kept[-1] = kept[-1]._replace(stop=marker.stop)
            else:
                kept.append(marker)
        return kept


def _roots(rows: Iterable[Row]) -> set[str]:
    return {tag_key(tag).partition("/")[0] for row in rows for tag in row.tags}


def _nearest_roles(markers: Sequence[Marker]) -> list[Role | None]:
    """Return for each marker the last role that came before it."""
    roles: list[Role | None] = [None]
    for marker in markers:
        roles.append(marker.role or roles[-1])
    return roles[:-1]
