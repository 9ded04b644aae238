"""Wikilinks, and Markdown links to other notes."""

import re
from urllib.parse import unquote

from kg.notes.markdown.source import LONGEST_NAME, Source, Span

# Brackets inside a link are escaped, as Bear writes them, or balanced.
WIKILINK = re.compile(r"\[\[((?:[^\[\]\\\n]++|\\[^\n]|\[[^\[\]\n]*+\])++)\]\]")

_NUMBERS_OR_STRINGS = re.compile(r"""[-\d.\s]+,[-\d.,\s]*|\s*(["']).*\1\s*|\s.*[-$"].*\s""")
_SUBSCRIPT = re.compile(r"[a-z_][a-z0-9_]*(?:, ?[a-z0-9_]+)*|\d+")
_DESTINATION = re.compile(r"<([^<>\n]*+)>[^)\n]*+\)|((?:[^()\n]++|\([^()\n]*+\))*+)\)")
_DEFINED_DESTINATION = re.compile(r"[ \t]*+(?:<([^<>\n]*+)>|(\S++))(?:[ \t]++[\"'][^\n]*+)?[ \t]*+(?=\n|\Z)")
_SHOWN_TEXT_BACKWARDS = re.compile(r"(?:[^\[\]]++|\][^\[\]]*+\[)*+\[")
_LINK_TITLE = re.compile(r"""\s["'].*""")
_NOT_A_PATH = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:(?! )|//|#|www\.|\{|$")


def wikilink(source: Source, opener: re.Match[str]) -> Span | None:
    text, start = source.text, opener.start()
    found = WIKILINK.match(text, start, start + LONGEST_NAME + 4)
    if not found or not found[1].strip() or _NUMBERS_OR_STRINGS.fullmatch(found[1]):
        return None
    before = text[max(0, start - 2) : start].removesuffix("(")[-1:]
    if before.isascii() and before.isalnum() and _SUBSCRIPT.fullmatch(found[1]):
        return None
    return Span(start, found.end(), "wikilink", found[1])


def inline_link(source: Source, opener: re.Match[str]) -> Span | None:
    return _destination(_DESTINATION, source, opener)


def link_definition(source: Source, opener: re.Match[str]) -> Span | None:
    line = source.text[max(0, opener.start() - LONGEST_NAME) : opener.start()].rpartition("\n")[2]
    is_definition = line.startswith("[") and not line.startswith(("[^", "[["))
    return _destination(_DEFINED_DESTINATION, source, opener) if is_definition else None


def _destination(pattern: re.Pattern[str], source: Source, opener: re.Match[str]) -> Span | None:
    found = pattern.match(source.text, opener.end(), opener.end() + 4 * LONGEST_NAME)
    if not found:
        return None
    destination = _LINK_TITLE.sub("", found[1] or found[2] or "").strip()
    if destination.startswith("[["):
        return None  # Logseq's `[shown]([[Page]])` is read as the wikilink that it holds.
    if _NOT_A_PATH.match(destination) or len(destination) > LONGEST_NAME:
        return Span(opener.start(), found.end(), "url", destination)
    before = source.text[max(0, opener.start() - LONGEST_NAME) : opener.start()].rpartition("\n\n")[2]
    shown = _SHOWN_TEXT_BACKWARDS.match(before.replace("\\[", "  ").replace("\\]", "  ")[::-1])
    return shown and Span(opener.start() - shown.end(), found.end(), "link", unquote(destination.partition("#")[0]))
