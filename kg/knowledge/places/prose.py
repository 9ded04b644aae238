"""The names in a note's title and running text, each with the evidence that a place is meant."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property

from kg.knowledge.places.chinese import chinese_spans, is_word, word_edges
from kg.knowledge.places.cues import evidence_at
from kg.knowledge.places.gazetteer import SURE, find
from kg.knowledge.places.labels import is_about_travel
from kg.knowledge.places.latin import latin_spans, stands_alone
from kg.knowledge.places.namesakes import Subject
from kg.knowledge.places.neighbours import vouched
from kg.knowledge.places.offsets import fold_in_place
from kg.knowledge.places.sightings import (
    AGAINST,
    BARE,
    DECLARED,
    DOUBTED,
    LOCATED,
    NAMESAKE,
    PERSONAL,
    TRAVELLED,
    Sighting,
    Span,
    sighting,
)
from kg.knowledge.places.works import likely_titles, without_marked_titles
from kg.notes.markdown.links import WIKILINK
from kg.notes.markdown.scanner import MASK
from kg.notes.model import Content, Note
from kg.notes.titles import title_of_file
from kg.text.words import is_cjk

_CHINESE = re.compile("[\u4e00-\u9fff]{2}")


class Prose:
    """A note's prose without the titles of works, and then its own title unless the prose has it."""

    def __init__(self, note: Note, content: Content) -> None:
        self._note, self._content = note, content
        # A title from a heading is in the prose already, with its links masked.
        front = WIKILINK.sub(MASK, content.text[: content.body_start])
        is_elsewhere = note.title == title_of_file(note.path) or note.title in front
        title = note.title if is_elsewhere and note.title not in content.prose else ""
        self.text = without_marked_titles(f"{content.prose}\n\n{title}")

    @cached_property
    def folded(self) -> str:
        return fold_in_place(self.text)

    @cached_property
    def _subject(self) -> Subject:
        return Subject(self._content, self.folded)

    @cached_property
    def _titles(self) -> set[int]:
        return likely_titles(self.text, self._note.title, self._content)

    @cached_property
    def _is_about_life(self) -> bool:
        return self._note.kind == "diary" or is_about_travel(self._note)

    def of_gazetteer(self) -> list[Sighting]:
        spans = list(latin_spans(self.text))
        if _CHINESE.search(self.text):
            spans += chinese_spans(self.folded)
        return vouched(self.text, list(self._sightings(sorted(spans))))

    def of_names(self, hits: Iterable[tuple[int, int, str]]) -> Iterator[Sighting]:
        """Weigh the vault's own names, each given by its start, end and key."""
        return self._sightings(Span(*hit, BARE) for hit in sorted(hits) if self._is_whole(*hit[:2]))

    def _is_whole(self, start: int, end: int) -> bool:
        if not is_cjk(self.folded[start]):
            return stands_alone(self.text, start, end)
        # The segmenter does not know these names, and three characters seldom meet by chance.
        return end - start > 2 or is_word(self.folded, start, end, word_edges(self.folded, start, end))

    def _sightings(self, ordered: Iterable[Span]) -> Iterator[Sighting]:
        line, counted = self._content.first_line, 0
        for span in ordered:
            start, end, key, evidence = span.start, span.end, span.key, self._evidence(span)
            line, counted = line + self.text.count("\n", counted, start), start
            is_in_title = start > len(self._content.prose)
            yield sighting(
                key, self.text[start:end], self._content.first_line if is_in_title else line, evidence, start
            )

    def _evidence(self, span: Span) -> int:
        around = evidence_at(self.folded, span.start, span.end)
        if AGAINST in (span.evidence, around):
            return AGAINST
        if around < TRAVELLED and self._titles.issuperset(range(span.start, span.end)):
            return NAMESAKE
        if span.evidence == DECLARED:
            return DECLARED
        if around < LOCATED and self._may_be_other_initials(span):
            return DOUBTED
        is_doubtful = _may_be_person(span.key)
        if around == PERSONAL and is_doubtful:
            return PERSONAL
        evidence = span.evidence if around in (BARE, PERSONAL) else around
        if self._is_about_life:
            return evidence
        return self._subject.weigh(span.start, span.end, evidence, is_sure=not is_doubtful)

    def _may_be_other_initials(self, span: Span) -> bool:
        """Two capitals stand for many things: US for ultrasound too. But only a union's name takes `the`."""
        if len(span.key) != 2 or not span.key.isascii() or not (entry := find(span.key)):
            return False
        has_article = self.folded.endswith(("the ", "the\n"), 0, span.start)
        return not (has_article and entry.place.startswith("united "))


def _may_be_person(key: str) -> bool:
    entry = find(key)
    return entry is not None and entry.grade != SURE
