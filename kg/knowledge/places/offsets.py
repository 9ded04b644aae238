"""Folding that keeps every character where it is."""

from kg.text.folding import fold
from kg.text.substitution import Substitution


def fold_in_place(text: str) -> str:
    """Fold the characters that fold to one character, so that every offset holds."""
    return _fold_singly(text).lower()


@Substitution
def _fold_singly(character: str) -> str:
    folded = fold(character)
    return folded if len(folded) == 1 else character
