"""One pass over a note that finds everything in it that is not prose."""

import re
from collections.abc import Callable, Iterable

from kg.notes.markdown import code, links, markup, maths, pasted_python, tags
from kg.notes.markdown.source import Source, Span

MASK = "\0"
"""Stands for each character that is not prose. Cleaned text never holds it."""

Rule = Callable[[Source, re.Match[str]], Span | None]

# The first pattern that matches wins. Each starts with a literal character, which lets `re` skip plain text quickly.
_RULES: dict[str, Rule | None] = {
    r"\n[ \t>]*+(?:(?:[-*+]|\d++[.)]) ++)?(?P<fence_mark>```++(?![^\n`]*+`)|~~~++(?![^\n~]*+~))": code.fenced,
    r"\n[ \t]*+(?=\n(?: {4}|\t)[ \t]*+(?![-*+•] |\d+[.)] |\n))": code.indented,
    rf"\n(?={pasted_python.LINE_START})": pasted_python.statement,
    r"``*+": code.inline,
    r"#\+BEGIN_(?:SRC|QUERY|EXAMPLE|EXPORT|COMMENT)": code.named_block,
    r"\{%-? ?(?:highlight|codeblock|code) ": code.named_block,
    r"\$\$": maths.display,
    r"\\[(\[]": maths.display,
    r"\$": maths.inline,
    r"\\[\\#$`%<]": None,
    r"%%": markup.comment,
    r"<!--": markup.comment,
    r"<(?=/?[A-Za-z])": markup.element,
    r"://": markup.address,
    r"www\.": markup.address,
    r"\[(?=\[)": links.wikilink,
    r"\]\(": links.inline_link,
    r"\]:": links.link_definition,
    r"#(?![\s#])": tags.tag,
}
# An empty group after each pattern tells which one matched.
_OPENER = re.compile("|".join(f"{pattern}(?P<rule{number}>)" for number, pattern in enumerate(_RULES)))
_RULE_OF_GROUP: dict[str | None, Rule | None] = {f"rule{number}": rule for number, rule in enumerate(_RULES.values())}


def scan(text: str, start: int = 0) -> list[Span]:
    """Return the spans from `start`, which begins a line, in order and without overlap."""
    # Two line breaks in front let the first line look like any other.
    source = Source("\n\n" + text[start:])
    spans: list[Span] = []
    position = 0
    while opener := _OPENER.search(source.text, position):
        rule = _RULE_OF_GROUP[opener.lastgroup]
        span = rule(source, opener) if rule else None
        position = span.end if span else opener.end()
        if span:
            _add(spans, Span(span.start + start - 2, span.end + start - 2, span.kind, span.value))
    return spans


def _add(spans: list[Span], span: Span) -> None:
    """Links and addresses are recognised after their start, so they may reach back into earlier spans."""
    while spans and spans[-1].start >= span.start:
        spans.pop()
    if spans and spans[-1].end > span.start:
        span = span._replace(start=spans[-1].end)
    spans.append(span)


def masked(text: str, spans: Iterable[Span]) -> str:
    """Put MASK over the spans, keeping every offset and line."""
    pieces, position = [], 0
    for start, end, _, _ in spans:
        pieces.append(text[position:start])
        if text.find("\n", start, end) < 0:
            pieces.append(MASK * (end - start))
        else:
            pieces.append("\n".join([MASK * len(line) for line in text[start:end].split("\n")]))
        position = end
    pieces.append(text[position:])
    return "".join(pieces)
