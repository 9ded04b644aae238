"""Cut merged text into notes, and say of each whether diary text could be in it."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from kg.importers.datelines import is_dateline, without_stamp
from kg.importers.merged.markers import Marker, Role, find_markers
from kg.importers.merged.rows import Row, find_rows, plain_line
from kg.importers.terms import all_terms
from kg.notes.dates import find_day
from kg.notes.kinds import lecture_number
from kg.notes.markdown.links import WIKILINK
from kg.notes.markdown.source import LONGEST_NAME
from kg.text.decoding import clean
from kg.text.folding import loose_key

UNTAGGED = "no line of tags opens or closes it"
RUNS_INTO_DIARY = "nothing shows for sure where it ends and the diary begins"
UNCLEAR = "its tags and title do not show for sure that it is a course note"
DATED_PART = "a dated or titled part of it looks like a diary entry that lost its tags"
CLOSED = "tags close it, as they do a diary entry"

# Not an arrow, nor a comparison such as `x> y`.
_GLUED_TITLE = re.compile(r"([^\s>][^<>$`。]{0,80}(?<![-=\s])(?<!(?<![\w'’])[a-z]))>(?: [^\s=]|[^\s=\d])")
_COURSEWORK = re.compile(r"\W?(?:project|unit|homework|recitation|lab) ?\d", re.I)
_DATE_REACH = 30
_ECHO_ROWS = 5
_DATE_START = re.compile(r"\W*\d")


class Piece(NamedTuple):
    first_line: int
    last_line: int
    text: str
    title: str
    tags: tuple[str, ...]
    is_closed: bool
    doubt: str | None


class _Cut(NamedTuple):
    """The row at which a note starts."""

    row: int
    title: str
    marker: Marker | None
    doubt: str | None


def split(text: str) -> list[Piece]:
    """Return pieces whose texts, joined, are `text`. Only a blank file gives none."""
    lines = text.split("\n")
    cleaned = clean(text)
    rows = find_rows(cleaned)
    if not rows:
        return [Piece(1, len(lines), text, "", (), False, UNTAGGED)] if cleaned.strip() else []
    cuts = list(_Cutter(rows).cuts())
    starts = [0, *(rows[cut.row].start for cut in cuts[1:])]
    pieces = []
    for cut, start, stop in zip(cuts, starts, [*starts[1:], len(lines)], strict=True):
        own = "\n".join(lines[start:stop]) + ("\n" if stop < len(lines) else "")
        tag_rows = rows[cut.marker.first : cut.marker.stop] if cut.marker else []
        is_closed = bool(cut.marker and cut.marker.role is Role.CLOSES)
        last_line = start + own.removesuffix("\n").count("\n") + 1
        tags = tuple(tag for row in tag_rows for tag in row.tags)
        pieces.append(Piece(start + 1, last_line, own, cut.title, tags, is_closed, cut.doubt))
    return pieces


class _Cutter:
    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.markers = find_markers(rows)
        self.last_closing = max((each.first for each in self.markers if each.role is Role.CLOSES), default=-1)
        self.following = dict(pairwise([*self.markers, Marker(len(rows), len(rows), None)]))
        coursework = (row for marker in self.markers if self.is_whole_note(marker) for row in self.body(marker))
        self.linked = {loose_key(target) for row in coursework for target in WIKILINK.findall(row.text)}

    def body(self, marker: Marker) -> Sequence[Row]:
        return self.rows[marker.stop : self.following[marker].first]

    def is_whole_note(self, marker: Marker) -> bool:
        return marker.role is Role.OPENS and self.following[marker].role in (Role.OPENS, None)

    def cuts(self) -> Iterator[_Cut]:
        """`opened` is the note whose end has not been seen, and `position` the row after the last marker."""
        opened: _Cut | None = None
        position, diary_seen = 0, False
        for marker in self.markers:
            if marker.role is Role.CLOSES:
                yield from self.closed(opened, position, marker)
                opened, diary_seen = None, True
            else:
                follows_course = opened and not opened.doubt and not self.names_diary(position, marker.first)
                cut = self.opening(marker, position, is_trusted=bool(follows_course) or marker.first <= 1)
                if opened:
                    yield self.ended(opened, marker)
                elif cut.row > position:
                    yield self.entry(position, None, UNTAGGED)
                    diary_seen = True
                is_amid_diary = diary_seen and marker.first < self.last_closing and not self.is_coursework(cut, marker)
                opened = cut._replace(doubt=UNCLEAR) if is_amid_diary or marker.role is not Role.OPENS else cut
            position = marker.stop
        if opened:
            yield self.ended(opened, None)
        elif position < len(self.rows):
            yield self.entry(position, None, UNTAGGED)

    def ended(self, opened: _Cut, following: Marker | None) -> _Cut:
        """No line ends a course note, so an entry may be at its end: one that the next tags close, or untagged."""
        if opened.doubt or not opened.marker:
            return opened
        if following and following.role is not Role.OPENS:
            return opened._replace(doubt=RUNS_INTO_DIARY)
        # A date at the very top is the lecture's own.
        body = [row for row in self.body(opened.marker)[1:] if not row.is_code]
        tail = () if following else takewhile(lambda row: not row.section_number, reversed(body))
        is_dated = any(is_dateline(row.text) for row in body) or any(map(_opens_like_entry, tail))
        return opened._replace(doubt=DATED_PART) if is_dated else opened

    def names_diary(self, start: int, stop: int) -> bool:
        return any(row.names_diary for row in self.rows[start:stop])

    def opening(self, marker: Marker, position: int, is_trusted: bool) -> _Cut:
        """After the diary, a bold line above a course's tags may be the last line of an entry that has no tags."""
        title = self.rows[marker.first - 1].title if marker.first > position else ""
        is_alone = marker.first == position + 1
        is_trusted = is_trusted or marker.role is Role.OPENS_DOUBTFULLY or self.is_course_title(title)
        if title and (is_trusted or (is_alone and self.is_echoed(title, marker))):
            return _Cut(marker.first - 1, title, marker, None)
        return _Cut(marker.first, "", marker, None)

    def is_course_title(self, title: str) -> bool:
        if not title:
            return False
        return lecture_number(title) is not None or bool(_COURSEWORK.match(title)) or loose_key(title) in self.linked

    def is_echoed(self, title: str, marker: Marker) -> bool:
        """Tell whether half of a title's words, in one language, come again in the tags, opening or sections below."""
        body = self.body(marker)
        telling = [*self.rows[marker.first : marker.stop], *body[:_ECHO_ROWS], *(r for r in body if r.section_number)]
        below = all_terms(" ".join(row.text for row in telling))
        pairs = zip(all_terms(title), below, strict=True)
        return any(words and 2 * len(words & again) >= len(words) for words, again in pairs)

    def is_coursework(self, cut: _Cut, marker: Marker) -> bool:
        return self.is_course_title(cut.title) or any(row.section_number for row in self.body(marker)[:1])

    def closed(self, opened: _Cut | None, position: int, marker: Marker) -> Iterator[_Cut]:
        is_diary = self.names_diary(marker.first, marker.stop)
        if not opened:
            yield self.entry(position, marker, None if is_diary else CLOSED)
            return
        # A guess is good enough to keep the two apart, but not to publish either.
        start = self.likely_entry_start(position, marker.first) if opened.doubt is None else None
        if start is None:
            is_one_entry = is_diary and opened.marker and opened.marker.role is Role.OPENS_DOUBTFULLY
            yield opened._replace(marker=marker, doubt=None if is_one_entry else RUNS_INTO_DIARY)
        else:
            yield opened._replace(doubt=RUNS_INTO_DIARY)
            yield self.entry(start, marker, None if is_diary else CLOSED)

    def likely_entry_start(self, start: int, stop: int) -> int | None:
        """Return the first title or date after the last numbered section or formula."""
        coursework = [i for i in range(start, stop) if self.rows[i].section_number or "$" in self.rows[i].text]
        rest = range(coursework[-1] + 1 if coursework else start, stop)
        return next((i for i in rest if _entry_title(self.rows[i]) or find_day(self.rows[i].text[:_DATE_REACH])), None)

    def entry(self, row: int, marker: Marker | None, doubt: str | None) -> _Cut:
        return _Cut(row, _entry_title(self.rows[row]), marker, doubt)


def _opens_like_entry(row: Row) -> bool:
    starts_with_day = _DATE_START.match(row.text) and find_day(row.text[:_DATE_REACH])
    return bool(starts_with_day or _glued_title(row))


def _entry_title(row: Row) -> str:
    return without_stamp(row.title or _glued_title(row))


def _glued_title(row: Row) -> str:
    glued = None if row.tags else _GLUED_TITLE.match(row.text[:LONGEST_NAME])
    return plain_line(glued[1]) if glued else ""
