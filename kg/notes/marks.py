"""Find everything that may have been meant as a tag, so that no slip of the pen publishes a private note."""

from collections.abc import Iterator, Sequence

from kg.notes.markdown.scanner import MASK, masked
from kg.notes.markdown.source import Source, Span
from kg.notes.markdown.tags import OPEN_TAG, tag

_SURELY_NOT_TAGS = frozenset({"code", "block", "url", "markup", "wikilink", "link"})


def possible_tags(text: str, start: int, spans: Sequence[Span]) -> Iterator[tuple[str, int]]:
    """Yield the tags and their offsets, with those glued to a word or lost in a formula, comment or unclosed fence."""
    text = text.replace("＃", "#")  # As a Chinese keyboard may type it.
    if not OPEN_TAG.search(text):
        return
    if spans and spans[-1].value == "unclosed":
        # Any earlier fence may be the one that lost its end.
        spans = [span for span in spans if span.kind != "block"]
    body = masked(text, (span for span in spans if span.kind in _SURELY_NOT_TAGS))[start:].replace(MASK, " ")
    yaml_comments = (line if line.lstrip().startswith("#") else " " * len(line) for line in text[:start].split("\n"))
    visible = "\n".join(["", *yaml_comments]) + body
    source = Source(visible)
    for written in OPEN_TAG.finditer(visible):
        if visible[written.start() - 1] != "\\":
            span = tag(source, written)
            yield span.value if span else written[1].rstrip("."), written.start() - 1
