"""The text being scanned, and what a syntax rule may say about it."""

import re
from typing import NamedTuple

LONGEST_NAME = 500
"""A tag or link longer than this is plain text."""

_LINE_END = re.compile("\n")
_PARAGRAPH_END = re.compile(r"\n(?:[ \t>]*\n|#{1,6} |[ \t]*(?:```|~~~))")


class Span(NamedTuple):
    """A stretch of text that is not prose."""

    start: int
    end: int
    kind: str
    """code, block, guessed-code, maths, comment, markup, url, tag, wikilink or link."""
    value: str = ""
    """A tag's name, or a link's target."""


class Source:
    """Text whose searches are remembered, so that a million unclosed marks cost one pass."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._found: dict[str, tuple[int, re.Match[str] | None]] = {}

    def find(self, pattern: re.Pattern[str], start: int) -> re.Match[str] | None:
        searched_from, found = self._found.get(pattern.pattern, (len(self.text) + 1, None))
        if start < searched_from or (found and found.start() < start):
            found = pattern.search(self.text, start)
            self._found[pattern.pattern] = (start, found)
        return found

    def position(self, pattern: re.Pattern[str], start: int) -> int:
        found = self.find(pattern, start)
        return found.start() if found else len(self.text)

    def line_end(self, start: int) -> int:
        return self.position(_LINE_END, start)

    def paragraph_end(self, start: int) -> int:
        return self.position(_PARAGRAPH_END, start)
