"""LaTeX between dollars or escaped brackets."""

import re

from kg.notes.markdown.source import Source, Span

_DOUBLE_DOLLAR = re.compile(r"\$\$")
_DOLLAR = re.compile(r"\$(?<!\\\$)")
_CLOSERS = {"\\(": re.compile(r"\\\)"), "\\[": re.compile(r"\\\]")}
_HEADING = re.compile(r"\n#{1,6} |\n\n(?:\d{1,2}\. [^\W\d][^\n\\=]{3,120}|\*\*[^\n*]{1,120}\*\*)\n\n")
_AMOUNT_THEN_WORDS = re.compile(r"\d[\d.,]*+[^\\]*?[，。；、]")
_LATEX = re.compile(r"\\[A-Za-z]|[_^=]")


def display(source: Source, opener: re.Match[str]) -> Span | None:
    closer = source.find(_CLOSERS.get(opener[0], _DOUBLE_DOLLAR), opener.end())
    limit = source.paragraph_end(opener.end()) if opener[0] == "\\(" else source.position(_HEADING, opener.end())
    return Span(opener.start(), closer.end(), "maths") if closer and closer.end() <= limit else None


def inline(source: Source, opener: re.Match[str]) -> Span | None:
    text = source.text
    closer = source.find(_DOLLAR, opener.end())
    if not closer or closer.end() > source.paragraph_end(opener.end()):
        return None
    formula = text[opener.end() : closer.start()]
    # Prices are not formulas: the next dollar starts a number, or a space stands inside one of the two.
    is_tight = formula == formula.strip()
    is_price = text[closer.end() : closer.end() + 1].isdigit() or not is_tight or _AMOUNT_THEN_WORDS.match(formula)
    if is_price and ("\n" in formula or not _LATEX.search(formula) or formula[0].isdigit()):
        return None
    return Span(opener.start(), closer.end(), "maths")
