"""The names in a note's title and running text, each with the evidence that a place is meant."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from kg.knowledge.places.chinese import chinese_spans
from kg.knowledge.places.cues import evidence_at
from kg.knowledge.places.gazetteer import MINOR, SURE, find
from kg.knowledge.places.labels import labelled_places
from kg.knowledge.places.latin import latin_spans
from kg.knowledge.places.sightings import (
    AGAINST,
    BARE,
    DECLARED,
    DOUBTED,
    LOCATED,
    PERSONAL,
    TRAVELLED,
    Sighting,
    Span,
    sighting,
)
from kg.notes.markdown.scanner import MASK
from kg.notes.model import Content, Note
from kg.text.folding import fold

_TITLE_OF_WORK = re.compile(r"《[^《》\n]{1,80}》")
_NON_ASCII = re.compile(r"[^\x00-\x7f]+")
_FORMULA_OR_CODE = re.compile(r"\$(?=[^\s\d])|\\[(\[]|`")
_MARKS_OF_A_TECHNICAL_NOTE = 5
_END_OF_ADDRESS = re.compile(r"(?! (?!(?:and|at|for|in|on|to|with)\b)[a-z])")
_LIST_MARK = re.compile(r" ?(?:[,、/&+→~–—-]+>?|=>|,? ?(?:and|or|to|then)|[和与及到至]|) ?")


def gazetteer_sightings(note: Note, content: Content) -> tuple[Sighting, ...] | None:
    """Return all that may name a place in a note, whatever the vault's settings and other notes say."""
    prose = Prose(note, content)
    spans = list(latin_spans(prose.text))
    if not prose.text.isascii() and re.search("[\u4e00-\u9fff]", prose.text):
        spans += chinese_spans(prose.folded)
    found = _with_neighbours(prose.text, list(prose.sightings(sorted(spans))))
    return (*(labelled_places(note, content) or ()), *found) or None


class Prose:
    """A note's prose without the titles of works, and then its own title unless the prose has it."""

    def __init__(self, note: Note, content: Content) -> None:
        self._note, self._content = note, content
        title = "" if note.title in content.prose else note.title
        self.text = _TITLE_OF_WORK.sub(lambda work: MASK * len(work[0]), f"{content.prose}\n\n{title}")

    @cached_property
    def folded(self) -> str:
        return fold_in_place(self.text)

    def sightings(self, ordered: Iterable[Span]) -> Iterator[Sighting]:
        line, counted = self._content.first_line, 0
        for start, end, key, evidence in ordered:
            line, counted = line + self.text.count("\n", counted, start), start
            around = evidence_at(self.folded, start, end)
            if around == PERSONAL and not _may_be_person(key):
                around = BARE
            if AGAINST in (evidence, around):
                evidence = AGAINST
            elif around != BARE and evidence != DECLARED:
                evidence = around
            elif evidence == BARE and self._is_technical:
                evidence = DOUBTED
            is_in_title = start > len(self._content.prose)
            yield sighting(
                key, self.text[start:end], self._content.first_line if is_in_title else line, evidence, start
            )

    @cached_property
    def _is_technical(self) -> bool:
        openers = _FORMULA_OR_CODE.finditer(self._content.text, self._content.body_start)
        marks = sum(self._content.prose[each.start()] == MASK for each in openers)
        return self._note.kind != "diary" and marks >= _MARKS_OF_A_TECHNICAL_NOTE


def _may_be_person(key: str) -> bool:
    entry = find(key)
    return entry is not None and entry.grade != SURE


def fold_in_place(text: str) -> str:
    """Fold the characters that fold to one character, so that every offset holds."""
    return _NON_ASCII.sub(lambda run: run[0].translate(_SINGLE_FOLDS), text).lower()


def _with_neighbours(text: str, found: list[Sighting]) -> list[Sighting]:
    """Let a place vouch for the name beside it: `Nice, France`, `云南大理`, `from Margate to Ramsgate`."""
    for index in range(len(found) - 1):
        left, right = found[index], found[index + 1]
        gap = text[left.start + len(left.written) : right.start]
        if AGAINST in (left.evidence, right.evidence) or not _LIST_MARK.fullmatch(gap):
            continue
        is_route = gap == " to " and left.grade == right.grade == MINOR
        if right.grade == SURE or is_route:
            is_address = gap == ", " and _END_OF_ADDRESS.match(text, right.start + len(right.written))
            found[index] = _raised(left, TRAVELLED if is_address else LOCATED)
        if left.grade == SURE or left.evidence >= TRAVELLED or is_route:
            found[index + 1] = _raised(right, LOCATED if gap else TRAVELLED)
    return found


def _raised(seen: Sighting, evidence: int) -> Sighting:
    return seen if seen.evidence == PERSONAL else seen._replace(evidence=max(seen.evidence, evidence))


class _SingleFolds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = fold(chr(code))
        self[code] = single = folded if len(folded) == 1 else chr(code)
        return single


_SINGLE_FOLDS = _SingleFolds()
