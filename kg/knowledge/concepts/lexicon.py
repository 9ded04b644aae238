"""The classes of general words in each language. They hold no subject's terms."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


class Lexicon(NamedTuple):
    """Each class is explained where its words are listed, in `words/`."""

    function: frozenset[str]
    verb: frozenset[str]
    verbal: frozenset[str]
    vague: frozenset[str]
    generic: frozenset[str]
    loose: frozenset[str]
    everyday: frozenset[str] = frozenset()
    grading: frozenset[str] = frozenset()
    noun: frozenset[str] = frozenset()
    technical: frozenset[str] = frozenset()


def word_list(name: str) -> str:
    return Path(__file__).with_name("words").joinpath(f"{name}.txt").read_text(encoding="utf-8")


@cache
def lexicon(language: str) -> Lexicon:
    classes = (part.partition("\n") for part in word_list(language).split("\n[")[1:])
    return Lexicon(**{head.partition("]")[0]: frozenset(words.split()) for head, _, words in classes})
