"""A note's headings and title, cut down to the phrases that may be terms."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.concepts.english import is_twin
from kg.knowledge.concepts.keys import UNSPACED
from kg.notes.markdown.sections import Heading
from kg.notes.model import Content, Note
from kg.notes.scaffolding import without_number
from kg.notes.titles import choose_title, title_of_file

_LONGEST = 160
_MARKS = re.compile(r"[*_=~]{2,}|\*|^[\s#>-]+|[\s#\0]+$|\{#[\w-]+\}|:[a-z0-9_+-]++:")
_NUMBERING = re.compile(
    r"""\W*+(?: (?:lecture|chapter|unit|week|part|section|lesson|module|ch|topic)[ .]*+\d[\d.]*+
              | 第\ ?[\d一二三四五六七八九十百]++\ ?(?:[讲講章节節课課篇]|部分|单元)
              | [(（]?[一二三四五六七八九十\d]{1,3}[)）] | \d[\d.]*+(?=\ ) | [①-⑳] | (?-i:[A-Z]|[IVX]++)[.)](?=\ ) )?
        [^\w(（\0]*+""",
    re.VERBOSE | re.IGNORECASE,
)
_FRAME = re.compile(
    r"""^(?: (?:an?\ |the\ )?(?:introduction|intro|overview|review|definition|examples?|properties|types|proof|basics)
             \ (?:to|of)\ | what\ (?:is|are)\ | 什么是 )
       | (?: \ (?:revisited|redux|examples?|overview|basics) | 的?(?:导论|简介|概述|概览|复习|入门)
           | 的(?:定义|概念|性质|例子|类型|分类|特点) | 是什么 )$""",
    re.VERBOSE | re.IGNORECASE,
)
_ASIDE = re.compile(r" ?[(（][^()（）]*+[)）]")
_CLAUSE_BREAK = re.compile(r" ?[:;：；|] ?| [-–—] |——")
_LIST_BREAK = re.compile(rf",? (?:and|&|vs\.?|versus) |, ?|[，、]|(?<={UNSPACED}{{2}})[与和及](?={UNSPACED})")


class Line(NamedTuple):
    number: int
    text: str


def heading_lines(note: Note, content: Content, wanted: Callable[[str], object] = bool) -> Iterator[Line]:
    """Yield the title and headings without their numbers. What is not prose stays masked, and so names nothing."""
    if wanted(note.title) and has_title_of_its_own(note, content):
        yield Line(content.first_line, bare(note.title))
    sections = [section for section in content.sections if wanted(section.title)]
    lines = content.prose.split("\n", sections[-1].line - content.first_line + 1) if sections else []
    for section in sections:
        text = lines[section.line - content.first_line]
        if len(text) <= _LONGEST:
            yield Line(section.line, bare(text))


def has_title_of_its_own(note: Note, content: Content) -> bool:
    """Tell whether the title comes from the file's name or front matter, and repeats no heading."""
    alike = (each.title for each in content.sections if each.title.endswith(note.title))
    return len(note.title) <= _LONGEST and not any(note.title in (title, without_number(title)) for title in alike)


def is_titled_by_author(note: Note, content: Content) -> bool:
    """Tell a title that someone chose from the heading that kg takes for an `Untitled 7`, or for an imported note."""
    if any(each.title != note.title == without_number(each.title) for each in content.sections if not each.level):
        return False
    if note.title == title_of_file(note.path) or not content.sections:
        return True
    first = content.sections[0]
    if first.title == note.title and first.level <= 1:
        return True
    return choose_title(note.path, None, [Heading(*each) for each in content.sections]) != note.title


@lru_cache(maxsize=1 << 12)
def bare(heading: str) -> str:
    text = without_number(_MARKS.sub("", heading))
    numbering = _NUMBERING.match(text)
    return " ".join(text[numbering.end() if numbering else 0 :].split()).rstrip(".:：?？!")


def without_asides(text: str) -> str:
    return _ASIDE.sub("", text).strip()


def clauses(text: str) -> list[str]:
    """Split a heading at its colons, and take off frames such as `Introduction to`."""
    return [_FRAME.sub("", clause.strip(" ?？")) for clause in _CLAUSE_BREAK.split(text)]


def listed(clause: str) -> list[str]:
    return [clause] if is_twin(clause) else [item.strip() for item in _LIST_BREAK.split(clause)]


def shares_its_last_word(items: list[str]) -> bool:
    """In `Null and alternative hypotheses`, the first item is not whole."""
    return len(items) == 2 and " " not in items[0] and " " in items[1]
