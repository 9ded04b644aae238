"""Find everything that may have been meant as a tag, so that no slip of the pen publishes a private note."""

from collections.abc import Sequence

from kg.notes.markdown.scanner import masked
from kg.notes.markdown.source import Source, Span
from kg.notes.markdown.tags import OPEN_TAG, tag

_SURELY_NOT_TAGS = frozenset({"code", "block", "url", "markup", "wikilink", "link"})


def possible_tags(text: str, start: int, spans: Sequence[Span]) -> set[str]:
    """Return the tags, with those glued to a word or lost in a formula, comment or unclosed fence."""
    if text.count("#", start) == 0:
        return set()
    if spans and spans[-1].value == "unclosed":
        # Any earlier fence may be the one that lost its end.
        spans = [span for span in spans if span.kind != "block"]
    visible = "\n" + masked(text, (span for span in spans if span.kind in _SURELY_NOT_TAGS))[start:].replace("\0", " ")
    source = Source(visible)
    found = set()
    for written in OPEN_TAG.finditer(visible):
        if visible[written.start() - 1] != "\\":
            span = tag(source, written)
            found.add(span.value if span else written[1].rstrip("."))
    return found
