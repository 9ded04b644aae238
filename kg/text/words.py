"""Split folded text into words, and stem them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

from Stemmer import Stemmer

LATIN = "a-z0-9"
OTHER_ALPHABETS = "\u0370-\u0dff\u10a0-\u10ff"
CJK = "\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uac00-\ud7af\U00020000-\U0003134f"

_OTHER_WORD = f"[{OTHER_ALPHABETS}]+"
_ASCII = bytes(range(128))
_LATIN_OR_SPACE = re.sub(f"[^{LATIN}]".encode(), b" ", bytes(range(256)))

# Scripts that need no spaces (Chinese, Japanese, Korean, Thai) give one word a character.
WORD = re.compile(rf"[{LATIN}]+|{_OTHER_WORD}|[^\W_]")

_GREEK = map(chr, range(ord("α"), ord("ω") + 1))
_LATEX_NAMES = {
    **{letter: unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda") for letter in _GREEK},
    **{f"var{letter}": letter for letter in ("epsilon", "phi", "pi", "rho", "sigma", "theta")},
}


def words(folded: str) -> list[str]:
    return WORD.findall(folded)


def count_words(texts: Sequence[bytes]) -> Iterable[tuple[str, int]]:
    """Count the `words` of folded texts in UTF-8. Sieving their bytes takes half the time of matching each word."""
    spelled: Counter[str] = Counter()
    characters: Counter[str] = Counter()
    for text in texts:
        spelled.update(text.translate(_LATIN_OR_SPACE).decode().split())
        characters.update(text.translate(None, _ASCII).decode(errors="ignore"))
    no_words = re.findall(rf"[\W{OTHER_ALPHABETS}]", "".join(characters))
    if re.search(_OTHER_WORD, "".join(no_words)):
        spelled.update(word for text in texts for word in re.findall(_OTHER_WORD, text.decode(errors="replace")))
    for character in no_words:
        characters.pop(character)
    return chain(spelled.items(), characters.items())


def alphabet_of(word: str) -> str:
    """Return the characters that would continue a word, as a regex range; none if it is a character of its own."""
    if word[0].isascii():
        return LATIN
    return OTHER_ALPHABETS if "\u0370" <= word[0] <= "\u0dff" or "\u10a0" <= word[0] <= "\u10ff" else ""


def is_run(before: re.Match[str], after: re.Match[str]) -> bool:
    """Tell whether two matches of WORD are neighbours in a script that has no spaces."""
    return before.end() == after.start() and not (alphabet_of(before[0]) or alphabet_of(after[0]))


def is_cjk(character: str) -> bool:
    return character.isalpha() and unicodedata.east_asian_width(character) == "W"


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    return stems([word])[0]


def stems(folded_words: Iterable[str]) -> list[str]:
    """Return what all forms of each word share. A Greek letter is a form of its LaTeX name."""
    stem_word = Stemmer("english", 0).stemWord  # One must not be shared between threads.
    spelled = (_LATEX_NAMES.get(word, word) for word in folded_words)
    return [stem_word(word) if word.isascii() else word for word in spelled]
