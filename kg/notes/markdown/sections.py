"""Headings, and the numbered or bold lines that people write instead."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kg.notes.markdown.plain import plain_text
from kg.notes.markdown.scanner import MASK
from kg.notes.markdown.source import LONGEST_NAME, Span
from kg.text.words import is_cjk

SECTION_NUMBER = re.compile(
    r"(?:\d{1,2}(?:\.\d{1,2})*[.)](?: |(?![\x00-\x7f]))|\d{1,2}(?:\.\d{1,2})+ "
    r"|\d{1,2}、|[一二三四五六七八九十]{1,3}、) *"
)

_HEADING_LINE = re.compile(
    rf"""\n(?: (?:\ {{0,3}}|[ \t]*+-\ )(?P<hashes>\#{{1,6}})[ \t]++(?P<heading>[^\n]++)
             | \ {{0,3}}(?P<bold>(?P<mark>\*\*\*?|__)(?P<words>[^\n*]{{1,120}}?)(?P=mark)
                                (?P<after>[^\n*]{{0,60}}+))(?=\n)
             | [ \t{MASK}]*+\n\ ?(?P<numbered>(?=[\d一二三四五六七八九十])[^\n]{{3,120}}+)(?=\n[ \t]*+\n)
             | [ \t]*+\n(?P<underlined>[^\W_][^\n]{{0,120}}+)\n(?P<rule>===++|---++)[ \t]*+(?=\n) )""",
    re.VERBOSE,
)
_CLOSING_HASHES = re.compile(r"\s#+$")
_LONGEST_WITH_FULL_STOP = 60
_LONGEST_FORMULA = 30


class Heading(NamedTuple):
    start: int
    title: str
    level: int


def find_headings(text: str, prose: str, spans: Sequence[Span]) -> Iterator[Heading]:
    for found in _HEADING_LINE.finditer(f"\n\n{prose}\n\n"):
        form = next(filter(found.group, ("heading", "bold", "numbered", "underlined")))
        start, end = found.start(form) - 2, found.end(form) - 2
        title = plain_text(text, spans, start, min(end, start + LONGEST_NAME))
        if title.endswith("#"):
            title = _CLOSING_HASHES.sub("", title)
        level = len(found["hashes"] or "") or {"=": 1, "-": 2}.get((found["rule"] or " ")[0], 0)
        if title and (level or _stands_for_heading(title, found)):
            yield Heading(start, title, level)


def _stands_for_heading(title: str, found: re.Match[str]) -> bool:
    if found["numbered"] and (not SECTION_NUMBER.match(title) or found["numbered"].count(MASK) > _LONGEST_FORMULA):
        return False
    # Only a translation may follow the bold words.
    after = (found["after"] or "").strip(f" {MASK}")
    if after and (not after[0].isalnum() or any(map(is_cjk, after)) == any(map(is_cjk, found["words"]))):
        return False
    if title.endswith(".") or (found["bold"] and not after and title[-1] in "。！!"):
        return len(title) <= _LONGEST_WITH_FULL_STOP
    return title[-1] not in "。；;，,：:！!"
