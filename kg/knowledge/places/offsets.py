"""Folding that keeps every character where it is."""

import re

from kg.text.folding import fold

_NON_ASCII = re.compile(r"[^\x00-\x7f]+")


def fold_in_place(text: str) -> str:
    """Fold the characters that fold to one character, so that every offset holds."""
    return _NON_ASCII.sub(lambda run: run[0].translate(_SINGLE_FOLDS), text).lower()


class _SingleFolds(dict[int, str]):
    def __missing__(self, code: int) -> str:
        folded = fold(chr(code))
        self[code] = single = folded if len(folded) == 1 else chr(code)
        return single


_SINGLE_FOLDS = _SingleFolds()
