"""Code that is marked as code: fenced, indented, inline, and the blocks of Logseq, Jekyll and Hexo."""

import re
from functools import cache

from kg.notes.markdown.source import Source, Span
from kg.text.words import is_cjk

_FENCE_LINE = re.compile(r"\n[ \t>]*+(```+|~~~+)([^\n]*)")
_INDENTED_LINES = re.compile(r"(?:\n++(?: {4}|\t)[^\n]*)*")
_LIST_ITEM_OR_INDENT = re.compile(r"[ \t]|[-*+•][ \t]|\d+[.)][ \t]|\[\^")
_BLOCK_ENDS = {"#": re.compile(r"#\+END_\w+"), "{": re.compile(r"\{%-? ?end(?:highlight|code|codeblock)[ -]*%\}")}


def fenced(source: Source, opener: re.Match[str]) -> Span:
    """A fence that seems to have lost its end is only guessed to be code, so privacy marks in it count."""
    mark, kind = opener["fence_mark"], "block"
    for line in _FENCE_LINE.finditer(source.text, opener.end()):
        if line[1].startswith(mark):
            if not line[2].strip():
                return Span(opener.start("fence_mark"), line.end(), kind)
            kind = "guessed-code"
    return Span(opener.start("fence_mark"), len(source.text), "guessed-code", "unclosed")


def indented(source: Source, opener: re.Match[str]) -> Span | None:
    text, start = source.text, opener.end()
    previous_end = opener.start()
    while previous_end and text[previous_end - 1] in " \t\n":
        previous_end -= 1
    continues_list = _LIST_ITEM_OR_INDENT.match(text, text.rfind("\n", 0, previous_end) + 1, previous_end)
    # Chinese writers indent ordinary paragraphs.
    if continues_list or is_cjk(text[start : source.line_end(start + 1)].lstrip()[:1]):
        return None
    return Span(start + 1, indented_lines_end(text, start), "guessed-code")


def indented_lines_end(text: str, line_end: int) -> int:
    lines = _INDENTED_LINES.match(text, line_end)
    return lines.end() if lines else line_end


def inline(source: Source, opener: re.Match[str]) -> Span | None:
    closer = source.find(_closer_of(opener[0]), opener.end()) if len(opener[0]) < 10 else None
    if closer and closer.end() <= source.line_end(opener.end()):
        return Span(opener.start(), closer.end(), "code")
    if closer and closer.end() <= source.paragraph_end(opener.end()):
        return Span(opener.start(), closer.end(), "guessed-code")
    return None


@cache
def _closer_of(backticks: str) -> re.Pattern[str]:
    return re.compile(f"`(?<!``){backticks[1:]}(?!`)")


def named_block(source: Source, opener: re.Match[str]) -> Span | None:
    closer = source.find(_BLOCK_ENDS[opener[0][0]], opener.end())
    return Span(opener.start(), closer.end(), "block") if closer else None
