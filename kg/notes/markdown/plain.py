"""Marked-up text as a reader sees it, for titles, headings and excerpts."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence

from kg.notes.markdown.source import Span
from kg.text.controls import printable

_ESCAPE = re.compile(r"\\([^\w\s])")
# Each form starts with a literal character, which lets `re` skip plain text quickly.
_MARKS = re.compile(r"\\([^\w\s])|\*\*+|~~|==|__(?<!\w__)|__\b|\*(?<![\w*].)(?=\S)|\*(?<=\S.)(?![\w*])|\{#[\w-]+\}")
BAR = re.compile(r"\\?\|")


def unescape(text: str) -> str:
    return _ESCAPE.sub(r"\1", text) if "\\" in text else text


def shown_text(text: str, span: Span) -> str:
    """Return what a reader sees of a span."""
    written = text[span.start : span.end]
    if span.kind == "wikilink":
        return unescape(BAR.split(span.value, 1)[-1])
    if span.kind == "link":
        return unescape(written.removeprefix("[").partition("](")[0])
    if span.kind == "code":
        return written.strip("`")
    if span.kind == "maths":
        return unescape(written) if written.startswith("\\") and "\\" not in written[2:-2] else written
    return written if span.kind == "url" and not written.startswith("]") else ""


def plain_text(
    text: str, spans: Sequence[Span], start: int, end: int, show: Callable[[str, Span], str] = shown_text
) -> str:
    """Return `text[start:end]` on one line, without its marks."""
    pieces = []
    for index in range(bisect_right(spans, start, key=lambda span: span.end), len(spans)):
        span = spans[index]
        if span.start >= end:
            break
        before = text[start : max(start, span.start)]
        if span.kind == "url" and text[span.start] == "]":
            before = "".join(before.rsplit("[", 1))
        pieces += [_MARKS.sub(_kept, before.removesuffix("!") if "link" in span.kind else before), show(text, span)]
        start = span.end
    pieces.append(_MARKS.sub(_kept, text[start:end]))
    return " ".join(printable("".join(pieces)).split())


def _kept(mark: re.Match[str]) -> str:
    return mark[1] or ""
