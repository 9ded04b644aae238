"""A note's text in the form that is searched."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kg.notes.model import Content, Note
from kg.notes.names import file_name
from kg.text.folding import fold
from kg.text.words import count_words

NAME_WEIGHT = 4
HEADING_WEIGHT = 2
LONGEST_WORD = 64
"""Longer words are not indexed; a search for one reads the notes."""

_PAGE_BYTES = 20_000
_BOLD_START_OF_WORD = re.compile(r"\*\*(?<![\w*]..)([a-z]+)\*\*(?=[a-z])")
_HEADING_LINE = re.compile(r"\n#{1,6} [^\n]*")


class Searchable(NamedTuple):
    """Folded text. No phrase matches across a blank line or a carriage return."""

    titles: str
    """The title and the aliases."""
    names: str
    """The titles and the file name."""
    headings: str
    encoded_body: bytes
    """Line for line the note's text. Decoding is most of the cost of loading it, and ranking seldom needs it."""
    front_matter_lines: int

    def pages(self) -> Iterator[str]:
        """Yield the body, cut at blank lines. A very long note is several times quicker to read in pieces."""
        return (page.decode(errors="surrogatepass") for page in self._encoded_pages())

    def word_weights(self) -> Iterable[tuple[str, int]]:
        prominent = "\n".join([self.names] * NAME_WEIGHT + [self.headings] * HEADING_WEIGHT)
        return count_words([prominent.encode(errors="replace"), *self._encoded_pages()])

    def _encoded_pages(self) -> Iterator[bytes]:
        body, start = self.encoded_body, 0
        while start < len(body):
            end = body.find(b"\n\n", start + _PAGE_BYTES) + 1 or len(body)
            yield body[start:end]
            start = end


def searchable(note: Note, content: Content) -> Searchable:
    titles = [fold(name) for name in (note.title, *note.aliases)]
    names = dict.fromkeys([*titles, fold(file_name(note.path))])
    headings = fold("\r".join(section.title for section in content.sections if section.title != note.title))
    body = _HEADING_LINE.sub(_ended, f"\n{fold(content.text)}")[1:]
    body = _BOLD_START_OF_WORD.sub(r"****\1", body)
    front_matter_lines = content.text.count("\n", 0, content.body_start)
    return Searchable(
        "\r".join(titles), "\r".join(names), headings, body.encode(errors="surrogatepass"), front_matter_lines
    )


def _ended(heading: re.Match[str]) -> str:
    return f"{heading[0]}\r"
