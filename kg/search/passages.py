"""Choose the passages of a note that best answer a query."""

from collections.abc import Iterator
from typing import NamedTuple

from kg.cache.contents import Quotable
from kg.notes.model import Content
from kg.search.clues import Clue
from kg.search.results import Passage
from kg.search.searchable import Searchable
from kg.text.controls import printable
from kg.text.folding import unfolded_offset

_SHOWN = 3
_WIDTH = 200
_REACH = 140
_IN_HEADING = 1.5
_IN_FRONT_MATTER = 0.4
_WORTH_SHOWING = 0.4


class _Match(NamedTuple):
    start: int
    end: int
    clue: int


class _Cluster(NamedTuple):
    """Matches that fit into one passage."""

    score: float
    line: int
    """Counted from 0 in the note's text."""
    is_heading: bool
    page: str
    """The folded text that the matches' offsets count in."""
    matches: list[_Match]

    @property
    def span(self) -> tuple[int, int]:
        return self.matches[0].start, max(match.end for match in self.matches)

    @property
    def last_line(self) -> int:
        return self.line + self.page.count("\n", *self.span)


def find_passages(note: Quotable, folded: Searchable, clues: list[Clue], show_all: bool) -> tuple[Passage, ...]:
    clusters = sorted(_clusters(note.outline, folded, clues), key=lambda cluster: -cluster.score)
    chosen = clusters if show_all else _most_telling(clusters)
    lines = note.lines(max((cluster.last_line + 1 for cluster in chosen), default=0))
    return tuple(_passage(note.outline, lines, cluster) for cluster in chosen)


def _clusters(content: Content, folded: Searchable, clues: list[Clue]) -> Iterator[_Cluster]:
    headings = {section.line - content.first_line for section in content.sections}
    line = 0
    for page in folded.pages():
        position = 0
        for group in _groups(_matches(page, clues), page):
            line += page.count("\n", position, group[0].start)
            position = group[0].start
            score = sum(clues[number].weight for number in sorted({match.clue for match in group}))
            place = _IN_HEADING if line in headings else _IN_FRONT_MATTER if line < folded.front_matter_lines else 1
            yield _Cluster(score * place * (1 + min(len(group), 5) / 100), line, line in headings, page, group)
        line += page.count("\n", position)


def _matches(page: str, clues: list[Clue]) -> list[_Match]:
    return sorted(
        _Match(*found.span(), number)
        for number, clue in enumerate(clues)
        for found in clue.term.finder.pattern.finditer(page)
    )


def _groups(matches: list[_Match], page: str) -> Iterator[list[_Match]]:
    group: list[_Match] = []
    end = 0
    for match in matches:
        is_far = group and (match.end - group[0].start > _REACH or page.find("\n", end, match.start) >= 0)
        if is_far and match.start >= end:
            yield group
            group = []
        group.append(match)
        end = max(end, match.end)
    if group:
        yield group


def _most_telling(clusters: list[_Cluster]) -> list[_Cluster]:
    """After the best, prefer those that show a word not yet seen, then sentences to more headings."""
    chosen = clusters[:1]
    while chosen and len(chosen) < _SHOWN:
        seen = {match.clue for cluster in chosen for match in cluster.matches}
        lines = {cluster.line for cluster in chosen}
        with_news = [each for each in clusters if any(match.clue not in seen for match in each.matches)]
        strong = [
            each for each in clusters if each.line not in lines and each.score >= _WORTH_SHOWING * chosen[0].score
        ]
        if not (with_news or strong):
            break
        chosen.append(with_news[0] if with_news else min(strong, key=lambda each: each.is_heading))
    return chosen


def _passage(content: Content, lines: list[str], cluster: _Cluster) -> Passage:
    first, last = cluster.span
    line_start = cluster.page.rfind("\n", 0, first) + 1
    text = "\n".join(lines[cluster.line : cluster.last_line + 1])
    start = unfolded_offset(text, first - line_start)
    # Further offsets are found from the first, which keeps a very long line cheap.
    near = text[start : start + 4 * (last - first) + _WIDTH]
    spans = [
        (start + unfolded_offset(near, a - first), start + unfolded_offset(near, b - first))
        for a, b, _ in cluster.matches
    ]
    return _excerpt(content, content.first_line + cluster.line, text, _merged(spans))


def _merged(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    merged = spans[:1]
    for start, end in spans[1:]:
        if start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _excerpt(content: Content, line: int, text: str, spans: list[tuple[int, int]]) -> Passage:
    """Cut the text down around its matches, between words where there are any."""
    first, last = (spans[0][0], spans[-1][1]) if spans else (0, 0)
    spare = max(20, _WIDTH - (last - first))
    start = max(0, min(first - spare // 3, len(text) - (last - first) - spare))
    end = min(len(text), max(last + 10, start + last - first + spare))
    if start and (space := text.find(" ", start, min(first, start + 15))) >= 0:
        start = space + 1
    if end < len(text) and (space := text.rfind(" ", max(last, end - 15), end)) >= 0:
        end = space
    cut = printable(text[start:end])
    ellipsis = "…" if start else ""
    shift = len(ellipsis) - start - (len(cut) - len(cut.lstrip()))
    shown = ellipsis + cut.strip() + ("…" if end < len(text) else "")
    highlights = tuple((max(0, a + shift), min(len(shown), b + shift)) for a, b in spans)
    return Passage(line, content.heading_at(line), shown, highlights)


def opening(content: Content) -> tuple[Passage, ...]:
    """Return what to show of a note that matches by its name or a filter."""
    lines = content.text.split("\n")
    headings = {section.line for section in content.sections}
    for line, prose in enumerate(content.prose.split("\n"), content.first_line):
        if line not in headings and any(map(str.isalnum, prose)):
            return (_excerpt(content, line, lines[line - content.first_line], []),)
    return ()
