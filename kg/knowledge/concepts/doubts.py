"""Signs that two names which may translate each other do not quite. Such a pair needs more evidence: see `merging`."""

import re

from kg.knowledge.concepts import chinese, english, senses
from kg.knowledge.concepts.model import CHINESE, ENGLISH, SHORT, Name

_INITIALS = re.compile(r"\b[A-Z]++\b")


def is_doubtful(name: Name, translation: Name) -> bool:
    if name.form == SHORT:
        is_odd = name.everyday or not name.text.isupper() or not senses.has_initials_for(name.text, translation.text)
        return is_odd or _is_uneven(name, translation)
    if is_borne_out(name, translation):
        return False
    if senses.fit(name.text, translation.text).has_spare_words:
        return True
    if any(initials not in translation.text for initials in _INITIALS.findall(name.text)):
        return True
    # A single word that is common, or only describes, is translated differently in each sentence.
    is_loose = name.everyday or translation.everyday or english.looks_like_modifier(name.text)
    return (is_loose and " " not in name.text) or _is_uneven(name, translation)


def is_borne_out(name: Name, translation: Name) -> bool:
    """Tell whether a phrase is translated word for word, whatever the sentence around it is like."""
    return " " in name.text and is_literal(name, translation)


def is_literal(name: Name, translation: Name) -> bool:
    return (name.form, translation.form) == (ENGLISH, CHINESE) and senses.fit(name.text, translation.text).is_exact


def clashes(name: Name, translation: Name) -> bool:
    """Tell whether the names say different things: 初始化（code duplication）."""
    if (name.form, translation.form) != (ENGLISH, CHINESE):
        return False
    fit = senses.fit(name.text, translation.text)
    # 背包问题 is the knapsack problem, and no knapsack.
    return fit.clashes or (chinese.has_generic_head(translation.text) and fit.chinese.spare > 0)


def has_words_to_spare(name: Name, translation: Name) -> bool:
    """Tell whether the Chinese has more words than the other name, beyond an affix of one character."""
    lengths, words = chinese.word_lengths(translation.text), _count_words(name)
    return len(lengths) > 1 and (sum(length > 1 for length in lengths) > words or sum(lengths) > 2 * words + 1)


def _is_uneven(name: Name, translation: Name) -> bool:
    """Tell whether one name says more than the other: 僵尸进程（zombie）, 分配算法（frame allocation algorithm）."""
    if has_words_to_spare(name, translation):
        return " " in name.text or not english.looks_learned(name.text)
    words = _count_words(name)
    return len(translation.text) < 2 * words - 1 and len(chinese.word_lengths(translation.text)) < words


def _count_words(name: Name) -> int:
    return len(name.text if name.form == SHORT else english.content_words(name.text))
