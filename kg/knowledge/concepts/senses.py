"""Check an English and a Chinese name against each other, word by word, as far as their words are general ones."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from kg.knowledge.concepts import chinese
from kg.knowledge.concepts.english import content_words
from kg.knowledge.concepts.lexicon import word_list
from kg.text.folding import fold
from kg.text.words import stem

_AFFIXES = frozenset("性化器法式型度率量的体者")
_SHORTEST_PART = 4


class Leftover(NamedTuple):
    """The words of one name that nothing in the other is known to render."""

    spare: int
    """General words, whose renderings would have been recognised."""
    unknown: int


class Fit(NamedTuple):
    rendered: int
    """How many of the English words the Chinese renders."""
    english: Leftover
    chinese: Leftover
    opens_alike: bool

    @property
    def is_exact(self) -> bool:
        return not any((*self.english, *self.chinese))

    @property
    def has_spare_words(self) -> bool:
        """Tell whether a word goes unrendered: a general one, or any beside a phrase that is all accounted for."""
        is_accounted_for = self.rendered > 1 and not self.english.unknown
        return bool(self.english.spare or self.chinese.spare or (self.chinese.unknown and is_accounted_for))

    @property
    def clashes(self) -> bool:
        """Tell whether each name says something that the other does not, in half its words or more."""
        both_say_more = self.english.spare > self.chinese.unknown and self.chinese.spare > self.english.unknown
        return both_say_more and self.english.spare >= self.rendered


@lru_cache(maxsize=1 << 12)
def fit(english: str, translation: str) -> Fit:
    table, folded = _table(), fold(translation)
    words = [word for word in content_words(fold(english)) if word not in folded]
    senses = [table.characters.get(stem(word), set()) for word in words]
    rendered = sum(not sense.isdisjoint(folded) for sense in senses)
    unknown = [word for word, sense in zip(words, senses, strict=True) if not sense]
    explained = set().union(*senses, *map(_senses_of_parts, unknown))
    left = [
        word
        for word in _words_of(folded)
        if word.isalpha() and not word.isascii() and word not in _AFFIXES and explained.isdisjoint(word)
    ]
    spare = sum(map(is_general, left))
    return Fit(
        rendered,
        english=Leftover(len(words) - rendered - len(unknown), len(unknown)),
        chinese=Leftover(spare, len(left) - spare),
        opens_alike=bool(senses) and folded[0] in senses[0],
    )


def has_initials_for(abbreviation: str, translation: str) -> bool:
    """Tell whether the general words of a Chinese name can give the letters: 程序计数器 PC, but 晶振频率 no MHZ."""
    initials = filter(None, map(_table().initials.get, _words_of(translation)))
    return not any(letters.isdisjoint(abbreviation.lower()) for letters in initials)


def is_cut_short(english: str, translation: str, before: str) -> bool:
    """Tell whether only the character before a translation renders its first word, as 从 in 从节点（slave）."""
    sense = _table().characters.get(stem(fold(english).partition(" ")[0]), set())
    return fold(before[-1:]) in sense and sense.isdisjoint(fold(translation))


def is_general(word: str) -> bool:
    return fold(word) in _table().initials


def _words_of(phrase: str) -> Iterator[str]:
    """The dictionary takes 劳动强度 for one word."""
    for word in chinese.words_of(phrase):
        halves = word[:2], word[2:]
        yield from halves if all(map(is_general, halves)) else (word,)


def _senses_of_parts(word: str) -> set[str]:
    """Return what `rollback` or `overfitting` may owe to the general word at its start or end."""
    cuts = range(2, len(word) - 1)
    parts = [part for cut in cuts for part in (word[:cut], word[cut:]) if len(part) >= _SHORTEST_PART]
    return set().union(*(_table().characters.get(stem(part), ()) for part in parts))


class _Table(NamedTuple):
    characters: dict[str, set[str]]
    """By English stem. One shared character is enough, since Chinese builds its near synonyms from the same ones."""
    initials: dict[str, set[str]]
    """By Chinese word of two characters or more: the first letters of the English ones."""


@cache
def _table() -> _Table:
    table = _Table(defaultdict(set), defaultdict(set))
    for line in word_list("senses").splitlines():
        if line.startswith("#"):
            continue
        english, renderings = (half.split() for half in line.split(":"))
        longer = [rendering for rendering in renderings if len(rendering) > 1]
        characters = set("".join(renderings)) - _AFFIXES.difference(renderings)
        for word in english:
            table.characters[stem(word)] |= characters
        for rendering in longer:
            table.initials[rendering].update(word[0] for word in english)
    return table
