"""What is wrong with a file that could be read."""

from collections.abc import Iterator
from itertools import pairwise

from kg.notes.document import Document
from kg.notes.markdown.scanner import MASK
from kg.notes.model import Problem
from kg.notes.privacy import has_unclosed_mark
from kg.notes.settings import Rules

_TAG_LINES_OF_MERGED_FILE = 8
_LINES_APART = 3


def find_problems(document: Document, is_split: bool, rules: Rules) -> Iterator[Problem]:
    """`is_split` says that the file is read as several diary entries."""
    if document.front.fault:
        line, cause = document.front.fault
        yield _front_matter(document, line, f"broken front matter ({cause})")
    elif has_unclosed_mark(document, rules):
        yield _front_matter(document, 1, "front matter that is not between two --- lines")
    if not is_split and _looks_merged(document):
        yield Problem("merged", document.path, None, "looks like many notes in one file")


def _front_matter(document: Document, line: int, fault: str) -> Problem:
    return Problem("front-matter", document.path, line, f"{fault}; the note counts as private")


def _looks_merged(document: Document) -> bool:
    """Many lines of tags alone, far apart, each open or close a note of their own."""
    if len(document.tags) < _TAG_LINES_OF_MERGED_FILE or document.front.end:
        return False
    prose = document.prose.split("\n")
    tag_lines = sorted(line for line in {tag.line for tag in document.tags} if not prose[line - 1].strip(f" {MASK}"))
    gaps = sum(later - earlier > _LINES_APART for earlier, later in pairwise(tag_lines))
    return gaps >= _TAG_LINES_OF_MERGED_FILE - 1
