"""Find the gazetteer's names among capitalised words."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from kg.knowledge.places.cues import GEOGRAPHIC_NOUNS
from kg.knowledge.places.gazetteer import SURE, all_keys, find, is_place_name, place_key
from kg.knowledge.places.sightings import AGAINST, BARE, DOUBTED, Span

_LETTER = "A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ"
_CAPITALISED = re.compile(f"[A-ZÀ-ÖØ-ÞĀ-Ž][{_LETTER}]*")
_NEXT_WORD = re.compile(rf"(?:\. ?|[ \n'’-])([{_LETTER}]+)")
_GLUED_BEFORE = re.compile(rf"(?:[{_LETTER}0-9@\\]|[{_LETTER}0-9][_.])$")
_GLUED_AFTER = re.compile(rf"[{_LETTER}0-9]|[_.][a-z0-9]|\(\)")
_NAME_BEFORE = re.compile(rf"(?<![{_LETTER}])([A-ZÀ-Þ][{_LETTER}]+) $")
_HYPHENATED = re.compile(rf"([{_LETTER}]+(?:\.[A-Z])*)\.?-$")
_NAME_AFTER = re.compile(rf" ([A-ZÀ-Þ][{_LETTER}]+)")
# Capitalised words that stand beside a place's name without making it the name of something else.
_HARMLESS_BEFORE = re.compile(
    r"(?:north|south|east|west)\w*|central|downtown|old|greater|upper|lower|lake|mount|mt|cape|port|rural|\w{3,}(?:ing|ed)"
    r"|a|about|across|after|ah|along|also|although|and|around|as|at|because|before|between|both|but|bye|day|dear|even"
    r"|finally|for|from|goodbye|hello|if|in|into|is|left|like|love|maybe|my|near|next|now|of|oh|on|only|or|our|outside|saw"
    r"|see|since|so|the|then|though|through|to|today|tomorrow|unlike|via|visit|was|well|when|where|while|why|with|yes"
    r"|yesterday|\w+day|beautiful|lovely|rainy|snowy|sunny"
)
_HARMLESS_AFTER = re.compile(
    rf"{GEOGRAPHIC_NOUNS}|and|at|by|central|days?|diary|food|for|guide|hotel|hostel|in|international|itinerary|marathon"
    r"|notes|on|part|photos|to|travel|trip|with|\w+day|january|february|march|april|may|june|july|august|\w+ber"
)
_ODD_CAPITALS = re.compile(r"[a-z][A-Z]{2}")  # MoSCoW
_HEADING = re.compile(r"(?:^|\n)#+ [^\n]*\Z")
_REACH = 40


def latin_spans(text: str) -> Iterator[Span]:
    """Yield the longest name at each capital. Its evidence says only whether it is part of a longer name."""
    keys, openings = _tables()
    done = 0
    for word in _CAPITALISED.finditer(text):
        key = _key_of(word[0])
        if (key not in keys and key not in openings) or word.start() < done:
            continue
        start, end = word.span()
        longest = (end, key) if key in keys else None
        while key in openings and (following := _NEXT_WORD.match(text, end)):
            key, end = f"{key} {_key_of(following[1])}", following.end()
            if key in keys and (following[1][0].isupper() or following[0][0] != " "):
                longest = end, key
        if (
            longest
            and stands_alone(text, start, longest[0])
            and _has_fitting_case(text[start : longest[0]], longest[1])
        ):
            done = longest[0]
            yield Span(start, done, longest[1], _evidence_of_capitals(text, start, done))


def stands_alone(text: str, start: int, end: int) -> bool:
    """Tell a word from a piece of a longer one, of an identifier or of a file's name."""
    return not (_GLUED_BEFORE.search(text[max(0, start - 2) : start]) or _GLUED_AFTER.match(text, end))


def _has_fitting_case(written: str, key: str) -> bool:
    """`US` is a place and `Us` is not; `PARIS` is one, and `LIMA` more likely an abbreviation."""
    entry = find(key)
    if not entry or _ODD_CAPITALS.search(written):
        return False
    is_abbreviation = any(name.isupper() and _key_of(name) == key for name in entry.names)
    return written.isupper() == is_abbreviation or (written.isupper() and entry.grade == SURE and len(set(key)) > 4)


def _evidence_of_capitals(text: str, start: int, end: int) -> int:
    if _is_in_code_word(text, start, end):
        return AGAINST
    if not _is_in_longer_name(text, start, end):
        return BARE
    # Capitals say less in a heading, or in the title on the last line.
    is_heading = _HEADING.search(text[max(0, start - 2 * _REACH) : start])
    is_title = len(text) - end < 2 * _REACH and "\n" not in text[end:]
    return DOUBTED if is_heading or is_title else AGAINST


def _is_in_code_word(text: str, start: int, end: int) -> bool:
    """Tell whether a hyphen makes an abbreviation the end of `en-US` or `ASC-US`, unlike `China-US`."""
    before = _HYPHENATED.search(text[max(0, start - _REACH) : start]) if text[start:end].isupper() else None
    return before is not None and not is_place_name(before[1])


def _is_in_longer_name(text: str, start: int, end: int) -> bool:
    """Tell whether a capitalised neighbour makes this `Jack London` or `Paris Hilton`."""
    before, after = _NAME_BEFORE.search(text[max(0, start - _REACH) : start]), _NAME_AFTER.match(text, end)
    neighbours = ((before and before[1], _HARMLESS_BEFORE), (after and after[1], _HARMLESS_AFTER))
    return any(
        word and not harmless.fullmatch(word.lower()) and not is_place_name(word) for word, harmless in neighbours
    )


_key_of = lru_cache(maxsize=1 << 16)(place_key)


@cache
def _tables() -> tuple[frozenset[str], frozenset[str]]:
    """Return all keys, and each run of words that opens a longer one."""
    openings = set()
    for key in all_keys():
        while " " in key:
            key = key.rpartition(" ")[0]
            openings.add(key)
    return frozenset(all_keys()), frozenset(openings)
