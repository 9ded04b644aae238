"""One file's text, scanned once for everything that is read from it."""

from bisect import bisect_right
from itertools import accumulate
from typing import NamedTuple

from kg.notes.front_matter import read_front_matter
from kg.notes.markdown.scanner import masked, scan
from kg.notes.markdown.sections import find_headings
from kg.notes.markdown.source import Span
from kg.notes.marks import possible_tags
from kg.notes.model import Link
from kg.notes.properties import Properties
from kg.notes.titles import choose_title, opening_title
from kg.text.controls import printable


class Tag(NamedTuple):
    name: str
    line: int


class Document:
    def __init__(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        self.line_starts = [0, *accumulate([len(line) + 1 for line in text.split("\n")])]
        self.front = read_front_matter(text)
        self.properties = Properties(self.front.properties)
        spans = scan(text, self.front.end)
        self.prose = masked(text, [Span(0, self.front.end, "markup"), *spans])
        self.headings = list(find_headings(text, self.prose, spans))
        self.written_title = self.properties.first("title") or opening_title(self.prose, spans, self.headings)
        self.title = printable(choose_title(path, self.written_title, self.headings))

        self.tags = [Tag(*each) for each in self.properties.tags()]
        self.links = list(self.properties.links())
        for span in spans:
            if span.kind == "tag":
                self.tags.append(Tag(span.value, self.line(span.start)))
            elif span.kind in ("wikilink", "link"):
                self.links.append(Link(self.line(span.start), span.value, span.kind == "wikilink"))
        self.possible_tags = [Tag(name, self.line(at)) for name, at in possible_tags(text, self.front.end, spans)]

    def line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)
