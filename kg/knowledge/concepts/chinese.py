"""Tell a Chinese term from a phrase, and find where one starts in a sentence."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kg.knowledge.concepts.keys import UNSPACED
from kg.knowledge.concepts.lexicon import lexicon
from kg.text.folding import fold
from kg.text.words import is_cjk

LONGEST = 12

# A name or letter may open a term: Jensen不等式, P 值.
_TERM = re.compile(rf"(?:[A-Za-z\u0391-\u03c9][A-Za-z-]*+ ?)?({UNSPACED}++(?:[·-]{UNSPACED}++)?)")
_NAME_BEFORE = re.compile(r"[A-Za-z\u0391-\u03c9][A-Za-z-]*$")
# What follows is the rest of a name (德·摩根定律, 最大-最小法), or of text from a PDF, which may have a radical in
# place of a character or a space after each.
_JOINED = re.compile(rf"(?:{UNSPACED}[·•・‧-]|[\u2e80-\u2fdf]|(?: {UNSPACED}){{2}} )$")
# Counts in rjieba's dictionary, where 方差 has 84, 期望 1,326 and 方法 18,046.
_EVERYDAY_COUNT = {1: 0, 2: 600}
_EVERYDAY_COUNT_OF_LONGER = 2500
_FAMILIAR_COUNT = 100
_COMMON_COUNT = 1500
_FUNCTION_TAGS = ("r", "c", "p", "u", "y", "e", "o", "t")
_LEAD_TAGS = ("v", "d", "m", "q", "f")
_MODIFIER_TAGS = ("d", "a", "ad", "z", "b")
_OPENERS = ("**", "“", "「", "==")
_OBJECT_MARKS = ("把", "将", "將")
_NEGATIONS = ("非", "不", "无")
_OPENS_A_PREDICATE = ("不", "未", "可")
_NUMERALS = tuple("二三四五六七八九十")
_MEASURES = tuple("个种类大条点项步次章节天年月周份张位")
_NAME_TAGS = ("nr", "nrt", "nrfg", "ns", "nt")


class _Word(NamedTuple):
    text: str
    tag: str


def is_term(phrase: str, vouched: bool = False) -> bool:
    """Tell whether a phrase is shaped like a term. One that a gloss vouches for may use more general words."""
    found = _TERM.fullmatch(phrase)
    characters = found[1].replace("·", "").replace("-", "") if found else ""
    if not 0 < len(characters) <= LONGEST or not all(map(_is_han, characters)):
        return False
    words, known = _words(characters), lexicon("chinese")
    first, last = words[0], words[-1]
    if any(map(_is_function, words)) or _is_verb(first) or phrase.endswith(("们", "的是")):
        return False
    if generic := {last.text, fold(characters[-2:])} & known.generic:
        return vouched and len(characters) > 3 and generic <= known.loose
    if vouched:
        return True
    if {first.text, first.text[:2]} & known.vague or _counts(words) or last.tag in (*_MODIFIER_TAGS, "f", "m", "q"):
        return False
    return not any(map(_is_verb, words[1:])) and not (len(words) > 1 and _is_common_verb(first))


def is_everyday(phrase: str) -> bool:
    if len(phrase) == 1 or fold(phrase) in lexicon("chinese").everyday:
        return True
    return _count(fold(phrase)) > _EVERYDAY_COUNT.get(len(phrase), _EVERYDAY_COUNT_OF_LONGER)


def commonness(phrase: str) -> int:
    return _count(fold(phrase)).bit_length()


def is_plain(phrase: str) -> bool:
    return all(_count(word.text) > _EVERYDAY_COUNT[2] for word in _words(phrase))


def is_familiar(phrase: str) -> bool:
    """Tell whether a phrase is a short word that a newspaper would use without explaining it."""
    return len(phrase) <= 3 and _count(fold(phrase)) > _FAMILIAR_COUNT


def has_loose_head(phrase: str) -> bool:
    return _words(phrase)[-1].text in lexicon("chinese").loose or is_familiar_verb(phrase)


def has_generic_head(phrase: str) -> bool:
    return fold(phrase[-2:]) in lexicon("chinese").generic


def is_familiar_verb(phrase: str) -> bool:
    return [word.tag for word in _words(phrase)] == ["v"] and is_familiar(phrase)


def is_noun(phrase: str) -> bool:
    return all(word.tag.startswith("n") for word in _words(phrase))


def is_one_word(phrase: str) -> bool:
    return len(phrase) <= 3 or len(_words(phrase)) == 1


def words_of(phrase: str) -> list[str]:
    return [word.text for word in _words(phrase)]


def word_lengths(phrase: str) -> list[int]:
    """Return the length of each word. A name counts as two characters, however many it takes to spell its sound."""
    return [
        2 if word.tag in _NAME_TAGS or word.text.isascii() else len(word.text)
        for word in _words(phrase.replace(" ", ""))
    ]


def is_modifier(phrase: str) -> bool:
    return _words(phrase)[-1].tag in _MODIFIER_TAGS


def opens_with_verb(phrase: str) -> bool:
    first, *rest = _words(phrase)
    return bool(rest) and first.tag == "v" and is_familiar(first.text) and len(first.text) > 1


def is_graded(phrase: str) -> bool:
    return len(phrase) > 3 and phrase[:2] in lexicon("chinese").grading


def is_predicate(phrase: str) -> bool:
    """Tell whether a phrase only says what something is like: 不适合, 可追踪."""
    words = _words(phrase)
    return len(words) == 2 and words[0].text in _OPENS_A_PREDICATE and words[1].tag in ("v", "vn")


def is_clause(phrase: str) -> bool:
    """Tell whether a verb of one character stands between a word and its object: 左手弹琶音."""
    first, *rest = _words(phrase)
    return len(first.text) > 1 and _length(rest[1:]) > 1 and len(rest[0].text) == 1 and rest[0].tag == "v"


def is_proper_name(phrase: str) -> bool:
    return all(word.tag in _NAME_TAGS for word in _words(phrase))


def closing_term(text: str, lengths: range, usual: int) -> str:
    """Return the term of such a length that ends a text, or nothing if its start is in doubt."""
    start = len(text)
    while start and len(text) - start < 2 * LONGEST and _is_han(text[start - 1]):
        start -= 1
    if text.endswith(_OPENERS, 0, start) and len(text) - start in lengths:
        return text[start:]
    # The dictionary would read 这是非线性回归 as 这, 是非, 线性, 回归.
    start = max(start, text.rfind("是非", start, len(text) - 1) + 1)
    words = list(_words(text[start:]))
    kept = _after_last_break(words, follows_brackets=text.endswith((")", "）"), 0, start))
    if _length(kept) > usual:
        kept = _without_lead(kept, lengths, usual)
    if not 0 < _length(kept) < lengths.stop:
        return ""
    term, before = text[-_length(kept) :], text[: -_length(kept)]
    if len(term) == 1 and len(words) > 1 and not _is_function(words[-2]):
        return ""
    may_be_clause = len(term) > usual and len(kept) > 1 and (kept[-1].tag == "v" or len(kept[0].text) == 1)
    if may_be_clause and before.endswith(_OBJECT_MARKS):
        return ""  # In 把肉焯水, the term is only the verb.
    if len(kept) < len(words):
        cuts_a_word = len(kept[0].text) == len(words[-len(kept) - 1].text) == 1 and _count(fold(before[-1] + term[0]))
        return "" if cuts_a_word else term
    if name := _NAME_BEFORE.search(before):
        return "" if before.endswith(_NEGATIONS, 0, name.start()) else name[0] + term
    if _JOINED.search(before):
        return ""
    return "" if before[-1:].isalnum() and not before.endswith("是") else term


def starts_cleanly(term: str, before: str) -> bool:
    """Tell whether a listed function word or verb comes right before a term, and is no part of another word."""
    known = lexicon("chinese")
    if any(before[-size:] in known.function or before[-size:] in known.verb for size in (2, 3) if len(before) >= size):
        return True
    if len(_words(term)[0].text) == 1:
        return False  # Two lone characters may be a word that the dictionary lacks.
    last = before[-1:]
    # Not so the 地 of 本地作用域, or the 对 of 对角化.
    is_alone = not _count(fold(last + term[0])) and not (len(before) > 1 and _count(fold(before[-2:])))
    return is_alone and (last in known.function or last in known.verb)


def may_open_with_a_stray(phrase: str) -> bool:
    """Tell whether the first word could as well belong to the sentence: a verb, an adverb or a lone character."""
    first = _words(phrase)[0]
    return len(first.text) == 1 or first.tag in (*_LEAD_TAGS, "a") or first.text in lexicon("chinese").vague


def _without_lead(words: list[_Word], lengths: range, usual: int) -> list[_Word]:
    """Shorten words that are too many for a term. If they may or may not start with its sentence's verb, keep none."""
    leads = lexicon("chinese").vague | lexicon("chinese").verbal
    rest = _after_last(words, lambda word: _is_common_verb(word) or word.text in leads)
    if len(rest) < len(words) and _length(rest) >= max(2, usual - 1):
        return rest if _length(words) >= lengths.stop else []
    # A lone character is never cut off: without its 不, a term means the opposite.
    while words[1:] and _length(words) >= lengths.stop and words[0].text[1:] and words[0].tag in _LEAD_TAGS:
        words = words[1:]
    return words


def _after_last_break(words: list[_Word], follows_brackets: bool) -> list[_Word]:
    if follows_brackets and words and words[0].text == "成":
        words = words[1:]  # It ends the verb before the brackets: 翻译（translation）成蛋白质.
    return _after_last(words, lambda word: _is_function(word) or _is_verb(word))


def _after_last(words: list[_Word], is_break: Callable[[_Word], bool]) -> list[_Word]:
    return words[max((index + 1 for index, word in enumerate(words) if is_break(word)), default=0) :]


def _length(words: list[_Word]) -> int:
    return sum(len(word.text) for word in words)


def _counts(words: tuple[_Word, ...]) -> bool:
    """Tell 三类错误 and 四大原则 from terms that open with a number: 三磷酸腺苷, 二分查找."""
    if words[0].tag != "m":
        return False
    is_measured = words[0].text.endswith(_MEASURES) or (len(words) > 1 and words[1].text.startswith(_MEASURES))
    return is_measured or not words[0].text.startswith(_NUMERALS)


def _is_han(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff" or (character > "\U0001ffff" and is_cjk(character))


def _is_function(word: _Word) -> bool:
    if word.text in lexicon("chinese").function:
        return True
    # The tag of a lone character or rare word says little: the 然 of 似然 and 因果 pass for conjunctions.
    return len(word.text) > 1 and word.tag in _FUNCTION_TAGS and _count(word.text) > _COMMON_COUNT


def _is_verb(word: _Word) -> bool:
    known = lexicon("chinese")
    return word.text in known.verb and word.text not in known.verbal


def _is_common_verb(word: _Word) -> bool:
    return word.tag == "v" and len(word.text) > 1 and _count(word.text) > _COMMON_COUNT


@lru_cache(maxsize=1 << 14)
def _words(phrase: str) -> tuple[_Word, ...]:
    import rjieba

    nouns = lexicon("chinese").noun
    # Guessing at unknown words would glue function words to them: 和行 空间.
    return tuple(_Word(text, "n" if text in nouns else tag) for text, tag in rjieba.tag(fold(phrase), False))


@lru_cache(maxsize=1 << 14)
def _count(word: str) -> int:
    import rjieba

    return int(rjieba.suggest_freq(word)) if rjieba.has_word(word) else 0
