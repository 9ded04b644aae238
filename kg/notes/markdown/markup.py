"""Comments, HTML and web addresses."""

import re

from kg.notes.markdown.source import Source, Span

COMMENT_CLOSERS = {"%%": re.compile("%%"), "<!--": re.compile("-->")}

_ELEMENT = re.compile(
    r"""</?([A-Za-z][\w-]*+)(?:\s++[\w:@.-]++(?:\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))?+)*+\s*+/?>"""
)
_RAW_ELEMENT_CLOSERS = {name: re.compile(f"</{name}>") for name in ("code", "pre", "script", "style")}
_ADDRESS = re.compile(r"""[^\s<>"`\[\]，。；：！？、（）「」《》“”]*""")
_SCHEME = re.compile(r"[A-Za-z]+\Z")


def comment(source: Source, opener: re.Match[str]) -> Span | None:
    closer = source.find(COMMENT_CLOSERS[opener[0]], opener.end())
    return Span(opener.start(), closer.end(), "comment") if closer else None


def element(source: Source, opener: re.Match[str]) -> Span | None:
    found = _ELEMENT.match(source.text, opener.start())
    if not found:
        return None
    raw_closer = None if found[0].startswith("</") else _RAW_ELEMENT_CLOSERS.get(found[1])
    closer = raw_closer and source.find(raw_closer, found.end())
    return Span(found.start(), closer.end(), "guessed-code") if closer else Span(*found.span(), "markup")


def address(source: Source, opener: re.Match[str]) -> Span:
    scheme = _SCHEME.search(source.text, max(0, opener.start() - 12), opener.start())
    rest = _ADDRESS.match(source.text, opener.end())
    return Span((scheme or opener).start(), (rest or opener).end(), "url")
