"""Score the matching notes: BM25 for all, then a closer reading of the best."""

from collections.abc import Collection

from kg.cache.store import Cache
from kg.search.clues import Clue
from kg.search.finder import has_as_typed
from kg.search.searchable import Searchable, searchable

_SATURATION = 1.5
_LENGTH_EFFECT = 0.5
_IN_NAME = 0.6
_IS_WHOLE_NAME = 1.0
_IN_HEADING = 0.4
_AS_TYPED = 0.8
_ALWAYS_READ = 100
_CHARACTERS_READ = 2_000_000


def rank(cache: Cache, keys: Collection[int], clues: list[Clue]) -> dict[int, float]:
    """Return the scores, best first; equal ones in the order of their paths."""
    lengths = cache.lengths
    usual_length = max(1.0, sum(lengths.values()) / max(1, len(lengths)))

    def saturated(count: float, key: int) -> float:
        return count / (count + _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * lengths[key] / usual_length))

    scores = {key: 0.0 for key in lengths if key in keys}
    for clue in clues:
        for key, count in clue.term.counts.items() if clue.role != "neighbours" else ():
            if key in scores:
                scores[key] += clue.weight * saturated(count, key)
    for key, text in cache.each(searchable, _worth_reading(scores, lengths, clues)):
        for clue in clues:
            count = clue.term.finder.count_in(text) if clue.role == "neighbours" else clue.term.counts.get(key, 0)
            if count:
                own_share = saturated(count, key) + _AS_TYPED / 2 if clue.role == "neighbours" else 0
                scores[key] += clue.weight * (own_share + _prominence(clue, text))
    _reward_capitals(cache, scores, clues)
    return {key: scores[key] for key in _best_first(scores)}


def _best_first(scores: dict[int, float]) -> list[int]:
    return sorted(scores, key=scores.__getitem__, reverse=True)


def _worth_reading(scores: dict[int, float], lengths: dict[int, int], clues: list[Clue]) -> list[int]:
    """The number does not depend on how many hits are shown, so neither does their order."""
    best = _best_first(scores) if clues else []
    count, characters = _ALWAYS_READ, 0
    if any(clue.role == "neighbours" or clue.term.finder.has_punctuation for clue in clues):
        while count < len(best) and characters < _CHARACTERS_READ:
            characters += lengths[best[count]]
            count += 1
    return best[:count]


def _prominence(clue: Clue, text: Searchable) -> float:
    pattern = clue.term.finder.pattern
    bonus = _IN_HEADING if pattern.search(text.headings) else 0.0
    if pattern.search(text.names):
        shares = (len(found[0]) / len(name) for name in text.names.split("\r") if (found := pattern.search(name)))
        bonus += _IN_NAME + _IS_WHOLE_NAME * max(shares, default=0)
    if clue.term.finder.has_punctuation:
        # A title that has only the C of C++ says little.
        return bonus + _AS_TYPED if clue.term.finder.count_as_typed(text) else bonus / 4
    return bonus


def _reward_capitals(cache: Cache, scores: dict[int, float], clues: list[Clue]) -> None:
    """Someone who types IT or R means those, more than `it` and `r`."""
    capitals = [clue for clue in clues if clue.role == "word" and clue.term.text.written.isupper()]
    for key, note in cache.quotables(_best_first(scores)[:_ALWAYS_READ]) if capitals else ():
        text = note.text()
        scores[key] += sum(c.weight * _AS_TYPED for c in capitals if has_as_typed(text, c.term.text.written))
