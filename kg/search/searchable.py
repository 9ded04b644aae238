"""A note's text in the form that is searched."""

import re
from collections import Counter
from typing import NamedTuple

from kg.notes.model import Content, Note
from kg.notes.names import file_name
from kg.text.folding import fold
from kg.text.words import words

NAME_WEIGHT = 4
HEADING_WEIGHT = 2
LONGEST_WORD = 64
"""Longer words are not indexed; a search for one reads the notes."""

_BOLD_START_OF_WORD = re.compile(r"\*\*(?<![\w*]..)([a-z]+)\*\*(?=[a-z])")
_HEADING_LINE = re.compile(r"\n#{1,6} [^\n]*")
_WHOLE_LINES = re.compile(r"(?s:.{1,20000}).*")


class Searchable(NamedTuple):
    """Folded text. No phrase matches across a blank line or a carriage return."""

    titles: str
    """The title and the aliases."""
    names: str
    """The titles and the file name."""
    headings: str
    encoded_body: bytes
    """Decoding is most of the cost of loading a note, and ranking seldom needs its body."""

    def body(self) -> str:
        """Return the note's text, line for line."""
        return self.encoded_body.decode(errors="surrogatepass")

    def word_weights(self) -> Counter[str]:
        weights = Counter(words(self.names) * NAME_WEIGHT + words(self.headings) * HEADING_WEIGHT)
        # In pieces, since a list of all the words of a long note takes forty times its size.
        for piece in _WHOLE_LINES.finditer(self.body()):
            weights.update(words(piece[0]))
        return weights


def searchable(note: Note, content: Content) -> Searchable:
    titles = [fold(name) for name in (note.title, *note.aliases)]
    names = dict.fromkeys([*titles, fold(file_name(note.path))])
    headings = fold("\r".join(section.title for section in content.sections if section.title != note.title))
    body = _HEADING_LINE.sub(_ended, f"\n{fold(content.text)}")[1:]
    body = _BOLD_START_OF_WORD.sub(r"****\1", body)
    return Searchable("\r".join(titles), "\r".join(names), headings, body.encode(errors="surrogatepass"))


def _ended(heading: re.Match[str]) -> str:
    return f"{heading[0]}\r"
