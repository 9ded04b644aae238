"""Loosen a query that nothing answers: mend its typos, and settle for part of it."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from kg.search.index import Index
from kg.search.matching import Matcher
from kg.search.query import AtLeast, OtherNames, Query, Text, all_of, any_of, required_parts
from kg.text.folding import fold
from kg.text.words import WORD, is_run

_SHORTEST_TYPO = 4
_SHORTEST_DOUBLE_TYPO = 8
_MOST_SPELLINGS = 3
_MOST_PIECES = 32
_LEAST_SHARE = 1 / 3
_SHARE_OF_BEST = 0.7


class NearQuery(NamedTuple):
    query: Query
    corrections: dict[str, str]


def near_query(query: Query, matcher: Matcher, among: Collection[int]) -> NearQuery | None:
    """Fields and exclusions stay as strict as they were."""
    parts = [each for part in required_parts(query) for each in _typed(part)]
    texts = [text for part in parts for text in _plain_texts(part)]
    strict = [part for part in parts if not _plain_texts(part)]
    corrections: dict[str, str] = {}
    pieces: list[Query] = []
    for piece in list(dict.fromkeys(piece for text in texts for piece in _pieces(text)))[:_MOST_PIECES]:
        spellings = [] if matcher.select(piece, matcher.index.cache.lengths) else _spellings(piece, matcher.index)
        if spellings:
            corrections[piece.written] = spellings[0]
        pieces.append(any_of([piece._replace(written=word, is_prefix=False) for word in spellings] or [piece]))
    among = matcher.select(all_of(strict), among) if strict else among
    best = max(Counter(key for piece in pieces for key in matcher.select(piece, among)).values(), default=0)
    if not best or best < len(pieces) * _LEAST_SHARE:
        return None
    return NearQuery(all_of([AtLeast(math.ceil(best * _SHARE_OF_BEST), tuple(pieces)), *strict]), corrections)


def _typed(part: Query) -> tuple[Query, ...]:
    return required_parts(part.typed) if isinstance(part, OtherNames) else (part,)


def _plain_texts(part: Query) -> list[Text]:
    choices = part.parts if isinstance(part, AtLeast) else (part,)
    texts = [each for each in choices if isinstance(each, Text)]
    return texts if len(texts) == len(choices) else []


def _pieces(text: Text) -> Iterator[Text]:
    """Yield each word; of a run of Chinese, each two neighbouring characters."""
    found = list(WORD.finditer(fold(text.written)))
    for number, word in enumerate(found):
        follows = number > 0 and is_run(found[number - 1], word)
        if number + 1 < len(found) and is_run(word, found[number + 1]):
            yield Text(word[0] + found[number + 1][0], in_title=text.in_title)
        elif not follows:
            yield Text(word[0], is_prefix=text.is_prefix and word is found[-1], in_title=text.in_title)


def _spellings(piece: Text, index: Index) -> list[str]:
    """Return the vault's closest words, the commonest first."""
    word = piece.written
    if len(word) < _SHORTEST_TYPO or not word.isalpha():
        return []
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 2 if len(word) >= _SHORTEST_DOUBLE_TYPO else 1
    known = index.words_of_length(len(word) - slips, len(word) + slips)
    close = process.extract(word, known, scorer=OSA.distance, score_cutoff=slips, limit=None)
    live = sorted((distance, -len(index.postings(each)), each) for each, distance, _ in close if index.postings(each))
    return [each for distance, _, each in live[:_MOST_SPELLINGS] if distance == live[0][0]]
