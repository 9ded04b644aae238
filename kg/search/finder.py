"""Find a word or phrase in a note's text, with one regular expression."""

import os
import re
from itertools import pairwise

from kg.search.searchable import HEADING_WEIGHT, NAME_WEIGHT, Searchable
from kg.text.words import LATIN, alphabet_of, is_run

_PUNCTUATION = r"(?:[^\w\n\r]|_)*+"
_WRAP = r"\n(?![ \t>]*+(?:[-*+] |• |[#|]))"
_STYLE_TAG = "</?(?:b|i|u|em|strong|mark)>"
_BETWEEN_WORDS = rf"(?:'s(?![{LATIN}])|\]\([^\s()]*\)|{_STYLE_TAG})?{_PUNCTUATION}(?:{_WRAP}{_PUNCTUATION})?"
_EMPHASIS = rf"(?:[*_~]|==|\[\[|\]\](?!\[)|{_STYLE_TAG})*+"
_INSIDE_RUN = rf"{_EMPHASIS}(?: *+{_WRAP}[ \t>]*+{_EMPHASIS})?"
_OPERATORS = "|+=<>"


class Finder:
    def __init__(self, typed: str, words: list[re.Match[str]], word_patterns: list[str], in_title: bool) -> None:
        self._typed, self._in_title = typed, in_title
        self.has_punctuation = any(not (character.isalnum() or character.isspace()) for character in typed)
        gaps = [_gap(before, after) for before, after in pairwise(words)]
        phrase = "".join(gap + word for gap, word in zip(["", *gaps], word_patterns, strict=False))
        self.pattern = re.compile(phrase or re.escape(typed) or "(?!)")
        # A run of Chinese is plain characters with ASCII marks between, so it is found without decoding the text.
        self._in_bytes = re.compile(phrase.encode()) if set(gaps) == {_INSIDE_RUN} else None

    def count_in(self, text: Searchable) -> float:
        """Weigh the matches as the index weighs a word."""
        find = self.pattern.findall
        if self._in_title:
            return len(find(text.titles)) * NAME_WEIGHT
        count = len(find(text.names)) * NAME_WEIGHT
        if self._in_bytes:
            count += len(self._in_bytes.findall(text.encoded_body))
        else:
            for page in text.pages():
                count += len(find(page))
        if count and self.has_punctuation:
            count += self.count_as_typed(text) * NAME_WEIGHT
        return count and count + len(find(text.headings)) * HEADING_WEIGHT

    def count_as_typed(self, text: Searchable) -> int:
        return text.names.count(self._typed) + text.encoded_body.count(self._typed.encode())


def prefix_pattern(prefix: str) -> str:
    return _starting([prefix], f"[{alphabet_of(prefix)}]*+")


def forms_pattern(forms: list[str]) -> str:
    by_first_letter: dict[str, list[str]] = {}
    for form in forms:
        by_first_letter.setdefault(form[0], []).append(form)
    choices = [
        _starting(alike, f"(?![{alphabet}])") if (alphabet := alphabet_of(first)) else first
        for first, alike in by_first_letter.items()
    ]
    return choices[0] if len(choices) == 1 else f"(?:{'|'.join(choices)})"


def has_as_typed(text: str, written: str) -> bool:
    return re.search(f"{re.escape(written)}(?<![A-Za-z].{{{len(written)}}})s?(?![A-Za-z])", text) is not None


def _gap(before: re.Match[str], after: re.Match[str]) -> str:
    """Any punctuation stands for any other, but for a decimal point and the operators of a formula."""
    typed = before.string[before.end() : after.start()]
    if is_run(before, after):
        return _INSIDE_RUN
    if typed == "." and before[0][-1].isdigit() and after[0][0].isdigit():
        return r"\\?\."
    return "".join(rf"(?=(?:[^\w\r]|_)*?\{each})" for each in _OPERATORS if each in typed) + _BETWEEN_WORDS


def _starting(forms: list[str], ending: str) -> str:
    """Match any of the forms at the start of a word. `re` is many times faster when a pattern opens with plain text."""
    shared = os.path.commonprefix(forms)  # noqa: RUF071 (these are words, not paths)
    rests = "|".join(form[len(shared) :] for form in forms)
    return f"{shared}(?<![{alphabet_of(shared)}].{{{len(shared)}}})(?:{rests}){ending}"
