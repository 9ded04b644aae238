"""A note's opening words, without anything that tells of a note that is not exported."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from kg.notes.markdown.plain import plain_text, shown_text
from kg.notes.markdown.scanner import MASK, masked, scan
from kg.notes.markdown.source import Span
from kg.notes.model import Content, Link
from kg.notes.scaffolding import is_scaffolding
from kg.text.words import stem

_LENGTH = 280
_ENOUGH = 120
_CHARACTERS_READ = 8000
_LONGEST_FORMULA = 30
_SENTENCE_ENDS = tuple(".!?。！？")
_GAP = "…"
_COMMAND = re.compile(r"\\([A-Za-z]+)")
_OPERATORS = {"le": "≤", "ge": "≥", "ne": "≠", "to": "→", "in": "∈", "times": "×", "sim": "∼", "approx": "≈"}
_SYMBOLS = {
    **{stem(letter): letter for letter in "αβγδεζηθκλμνξπρστφχψω"},
    **{stem(letter).title(): letter.upper() for letter in "γδθλπσφω"},
    **{name: f" {sign} " for name, sign in _OPERATORS.items()},
    "infty": "∞",
}

# These read the raw text, so that what the scanner took for code or maths cannot carry anything out.
_COMMENT = re.compile(
    r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|\{%-? ?comment.*?(?:endcomment[ -]*%\}|\Z)"
    r"|\{#.*?#\}|\{::comment\}.*?(?:\{:/\w*\}|\Z)|\{/\*.*?\*/\}",
    re.DOTALL,
)
_LOCAL_ANCHOR = re.compile(r"""<a\s(?![^<>]*href=["']?https?:)[^<>]*>.*?(?:</a>|\Z)""", re.DOTALL | re.IGNORECASE)
_APP_LINK = re.compile(r"\[[^\[\]]*\]\((?!https?:)(?:[A-Za-z][\w+.-]*:|\[\[|\{)(?:\([^\n()]*\)|[^\n)])*\)")
_UNREAD_LINK = re.compile(r"\[\[.*?(?:\]\]|\Z)|\[[^\[\]]*\](?:\[[^\[\]]*\]|\([^()]*\))|\{[{%].*?[%}]\}")
_DEFINED_LABEL = re.compile(r"^ {0,3}(\[[^\[\]\n]+\]):", re.MULTILINE)
_NOT_A_SENTENCE = re.compile(r"\s*(?:\||(?:- )?(?:[\w-]+::|#\+[A-Z])|\[[^\]]*\]|[-*_=]{3})")
_LINE_MARKS = re.compile(r"[\s>]*(?:\[![\w-]+\][-+]?|[-*+•](?: \[.\])?(?=\s)|\d+[.)](?=\s))?")
_FIELD = re.compile(r"[*_]*\w{1,20}(?: \w{1,20}){0,2}[*_]*(?::[*_]*\s|：)(?P<value>.+)(?<![.!?。！？:：])")
_EMPHASIS = re.compile(r"(?<![\w~])([_~])(?=[^\W_])([^_~]+?)(?<=\S)\1(?![\w~])")  # Italics, and Bear's underline.
_MID_SENTENCE = re.compile(r"[^\W\d] \0 [a-z]")


class _Line(NamedTuple):
    start: int
    end: int
    prose: str


def excerpt_of(content: Content, is_exported: Callable[[Link], bool]) -> str:
    text = _without_secrets(content.text[content.body_start :][:_CHARACTERS_READ])
    spans = scan(text)
    first_line = content.first_line + content.text.count("\n", 0, content.body_start)
    headings = {section.line - first_line for section in content.sections}
    excerpt = ""
    lines = list(_sentence_lines(text, spans, headings))
    # A glossary is all such lines. Above a block of code, they are about the note.
    is_all_prose = all(span.kind != "block" for span in spans)
    for start, end, _ in _after_fields(lines) or (lines if is_all_prose else ()):
        excerpt = f"{excerpt} {plain_text(text, spans, start, end, partial(_show, is_exported))}"
        # A line that was wrapped by hand goes on in the next.
        if len(excerpt) >= (_ENOUGH if excerpt.endswith(_SENTENCE_ENDS) else _LENGTH):
            break
    excerpt = _UNREAD_LINK.sub(_GAP, excerpt).strip()
    for label in sorted(set(_DEFINED_LABEL.findall(content.text))):
        excerpt = re.sub(re.escape(label), _GAP, excerpt, flags=re.IGNORECASE) if "[" in excerpt else excerpt
    excerpt = _EMPHASIS.sub(r"\2", excerpt)
    return excerpt if len(excerpt) <= _LENGTH else excerpt[: _LENGTH - 1].rstrip() + _GAP


def _without_secrets(text: str) -> str:
    """Blank out comments by both readings: a `%%` in code pairs differently in each."""
    comments = [span for span in scan(text) if span.kind == "comment"]
    comments += [Span(*found.span(), "comment") for found in _COMMENT.finditer(text)]
    links = [Span(*found.span(), "link") for pattern in (_LOCAL_ANCHOR, _APP_LINK) for found in pattern.finditer(text)]
    for link in links:
        text = masked(text, [link])
        text = f"{text[: link.start]}{_GAP}{text[link.start + 1 :]}"
    for comment in comments:
        text = masked(text, [comment])
    return text.replace(MASK, "")


def _sentence_lines(text: str, spans: list[Span], headings: set[int]) -> Iterator[_Line]:
    start = 0
    for number, prose in enumerate(masked(text, spans).split("\n")):
        is_heading = number in headings or is_scaffolding(prose)
        if any(map(str.isalpha, prose)) and not is_heading and not _NOT_A_SENTENCE.match(prose):
            marks = _LINE_MARKS.match(prose)
            yield _Line(start + (marks.end() if marks else 0), start + len(prose), prose)
        start += len(prose) + 1


def _after_fields(lines: list[_Line]) -> list[_Line]:
    """Skip the `Author: X` lines that open a note. One alone may be a sentence, unless it has no words to say."""
    fields = list(takewhile(bool, (_FIELD.fullmatch(line.prose.rstrip()) for line in lines)))
    is_sentence = len(fields) == 1 and fields[0] and any(map(str.isalpha, fields[0]["value"]))
    return lines if is_sentence else lines[len(fields) :]


def _show(is_exported: Callable[[Link], bool], text: str, span: Span) -> str:
    if span.kind in ("wikilink", "link"):
        return shown_text(text, span) if is_exported(Link(0, span.value, span.kind == "wikilink")) else _GAP
    if span.kind == "tag" and _MID_SENTENCE.fullmatch(f"{text[: span.start][-2:]}\0{text[span.end :][:2]}"):
        return span.value  # `A #recipe is a guide`
    shown = shown_text(text, span)
    if span.kind == "url":
        return shown if shown.startswith(("http", "www.")) else ""
    return _formula(shown) if span.kind == "maths" else shown


def _formula(latex: str) -> str:
    """Show a formula that needs no typesetting, such as `$\\theta = 1$`, as it would look."""
    plain = _COMMAND.sub(lambda found: _SYMBOLS.get(found[1], found[0]), latex.strip("$"))
    return _GAP if len(plain) > _LONGEST_FORMULA or "\\" in plain or "{" in plain else plain
