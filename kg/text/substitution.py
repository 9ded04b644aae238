"""Replace characters one by one, as `str.translate` does, in a third of its time."""

import re
from collections.abc import Callable

_LONGEST_PIECE = 20_000
_LOOKUPS_WORTH_A_PATTERN = 10_000
_LAST_QUICK_CHARACTER = "\uffff"  # `re` tries later ones in turn, where it looks earlier ones up.


class Substitution:
    """Applies a function to each character beyond ASCII, and learns to pass over those that it leaves alone."""

    def __init__(self, substitute: Callable[[str], str]) -> None:
        self._table = _Table(substitute)
        self._may_change = _all_but([])
        self._lookups, self._next_lesson = 0, _LOOKUPS_WORTH_A_PATTERN

    def __call__(self, text: str) -> str:
        if len(text) > _LONGEST_PIECE:
            return "".join(self(text[start : start + _LONGEST_PIECE]) for start in range(0, len(text), _LONGEST_PIECE))
        pieces = self._may_change.split(text)
        pieces[1::2] = map(self._table.__getitem__, pieces[1::2])
        self._lookups += len(pieces) // 2
        if self._lookups > self._next_lesson:
            self._may_change, self._next_lesson = _all_but(self._table.unchanged()), 2 * self._lookups
        return "".join(pieces)


class _Table(dict[str, str]):
    def __init__(self, substitute: Callable[[str], str]) -> None:
        self._substitute = substitute

    def __missing__(self, character: str) -> str:
        self[character] = result = self._substitute(character)
        return result

    def unchanged(self) -> list[str]:
        met = self.copy()  # Another thread may be adding to it.
        return [character for character, result in met.items() if result == character <= _LAST_QUICK_CHARACTER]


def _all_but(characters: list[str]) -> re.Pattern[str]:
    return re.compile(f"([^\\x00-\\x7f{''.join(characters)}])")
