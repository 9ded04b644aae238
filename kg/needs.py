"""What each kind of work is likely to need. The cache gets ahead with it, so a wrong guess changes no result."""

import re
from collections.abc import Sequence
from typing import Any

from kg.cache.facts import Fact
from kg.cache.reading import PARSER, Needs

# Whoosh loads in steps, so that an edit that is found need not wait for all of it.
_INDEX = ("http.client", "urllib.request", "whoosh.columns", "kg.search.segments")
_PAIRS, _SEGMENTER, _SIMPLIFIER = "kg.knowledge.concepts.pairs", "rjieba", "opencc"

# Patterns for UTF-8.
_HAN = rb"(?:[\xe4-\xe9][\x80-\xbf]{2})"
_OPENER = rb"[ *]{0,3}(?:\(|\xef\xbc\x88)"
_GLOSS = _HAN + _OPENER + rb"[A-Za-z][A-Za-z ,-]*+(?:\)|\xef\xbc)|[A-Za-z]" + _OPENER + _HAN
_BILINGUAL_HEADING = rb"(?m)^#++ [\d. ]*+(?:[A-Za-z][ -~]{2,}+" + _HAN + rb"++|" + _HAN + rb"++[ -~]{3,}+)\r?$"


def for_search() -> Needs:
    return Needs(_modules_for_search, _facts_for_search)


def for_graph() -> Needs:
    return Needs(_modules_for_graph)


def for_path() -> Needs:
    return Needs(lambda edited: ["networkx", *_modules_for_graph(edited)])


def _facts_for_search() -> tuple[Fact[Any], ...]:
    from kg.knowledge.concepts.pairs import pairs_in
    from kg.search.searchable import searchable

    return searchable, pairs_in


def _modules_for_search(edited: Sequence[bytes]) -> list[str]:
    """Search needs the segmenter only where a note pairs Chinese with English. Otherwise it has time for the parser."""
    if not edited:
        return [*_INDEX]
    has_pairs = _any_has(_GLOSS, edited) or _any_has(_BILINGUAL_HEADING, edited)
    return [*_INDEX, _PAIRS, _SEGMENTER if has_pairs else PARSER, *[_SIMPLIFIER] * _any_has(_HAN, edited)]


def _modules_for_graph(edited: Sequence[bytes]) -> list[str]:
    return ["kg.knowledge.builder", _PAIRS, *[_SEGMENTER] * _any_has(_HAN, edited)] if edited else []


def _any_has(pattern: bytes, files: Sequence[bytes]) -> bool:
    return any(re.search(pattern, data) for data in files)
