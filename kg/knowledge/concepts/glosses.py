"""Names given in brackets: `样本空间（sample space)`, `mean squared error (MSE)`, `MAP（最大后验概率）`."""

import re
from collections.abc import Iterator
from itertools import islice

from kg.knowledge.concepts import chinese, english, senses
from kg.knowledge.concepts.abbreviations import abbreviated, expansion, is_abbreviation
from kg.knowledge.concepts.doubts import has_words_to_spare, is_borne_out, is_doubtful
from kg.knowledge.concepts.keys import UNSPACED, term_key
from kg.knowledge.concepts.model import CHINESE, ENGLISH, SHORT, Name, Pair, form_of
from kg.knowledge.concepts.names import (
    is_common_noun,
    is_used_in_chinese,
    may_translate,
    name_of,
    translated_lengths,
    usual_length,
)

_Names = Iterator[tuple[Name, Name]]

# One pattern for each bracket: `re` skips quickly only to a literal first character.
_BRACKETS = [re.compile(rf"{opener}([^()（）\n\0.=/。]{{2,80}}+)[)）]") for opener in (r"\(", "（")]
_ITEM_BREAK = re.compile(r" ?[,;:，；：] ?")
_ALSO_CALLED = re.compile(r"(?:also (?:known as|called)|aka) |(?:[又也亦]称|[简俗]称|[又也]叫|缩写)[为作做]? ?")
_LANGUAGE_LABEL = re.compile(r"^英[语文]名?[:：] ?")
_LETTERS = re.compile("[A-Za-z]{2}")
_NEXT_WORD = re.compile(r" ([A-Za-z][a-z]{3,})\b")
_CLOSING_SORT = re.compile(rf"(?<=[A-Za-z]) ?{UNSPACED}{{2,4}}$")
_EMPHASIS = " *_\"“”'「」="
_LOOK_BACK = 100
_MOST_GLOSSES = 20_000
_NEARBY = 5000


def gloss_pairs(prose: str, first_line: int) -> Iterator[Pair]:
    for pattern in _BRACKETS:
        line, counted = first_line, 0
        for found in islice(pattern.finditer(prose), _MOST_GLOSSES):
            start = found.start()
            before = prose[max(0, start - _LOOK_BACK) : start].rpartition("\n")[2].rstrip(_EMPHASIS)
            if not before[-1:].isalnum():
                continue
            gloss = _Gloss(before, found)
            for first, second in gloss.names():
                line, counted = line + prose.count("\n", counted, start), start
                yield Pair(first, second, line, doubtful=gloss.leaves_doubt(first, second))


class _Gloss:
    """What stands in a pair of brackets, and the text that leads up to them."""

    def __init__(self, before: str, found: re.Match[str]) -> None:
        self.before, self.found = before, found
        self.follows_chinese = form_of(before[-1]) == CHINESE

    @property
    def nearby(self) -> str:
        return self.found.string[max(0, self.found.start() - _NEARBY) : self.found.end() + _NEARBY]

    @property
    def is_bold(self) -> bool:
        return "**" in self.found.string[max(0, self.found.start() - 3) : self.found.end() + 2]

    def names(self) -> _Names:
        inside = self.found[1]
        if self.follows_chinese and (spelt := self.spelt_before_chinese(_ALSO_CALLED.sub("", inside))):
            return iter([spelt])
        if also := _ALSO_CALLED.match(inside):
            return self.synonyms(inside[also.end() :].strip(_EMPHASIS))
        if self.follows_chinese and not _LETTERS.search(inside):
            return iter(())
        written = _ITEM_BREAK.split(_LANGUAGE_LABEL.sub("", inside))
        items = [_ALSO_CALLED.sub("", each).strip(_EMPHASIS) for each in written]
        short = [item for item in items if is_abbreviation(item)]
        full = [item for item in items if item not in short]
        if len(short) > 1 or len(full) > (1 if self.follows_chinese else 2) or not all(items):
            return iter(())
        if self.follows_chinese:
            return self.after_chinese(*(next(iter(each), "") for each in (full, short)))
        return self.after_english(full, next(iter(short), ""))

    def spelt_before_chinese(self, short: str) -> tuple[Name, Name] | None:
        """In `total store order 内存模型（TSO）`, the Chinese only says what sort of thing the English is."""
        if not is_abbreviation(short) or not (sort := _CLOSING_SORT.search(self.before)):
            return None
        full = expansion(short, english.closing_words(self.before[: sort.start()]))
        return abbreviated(full, short) if " " in full else None

    def leaves_doubt(self, name: Name, other: Name) -> bool:
        if other.form != CHINESE:
            return False
        if name.form == CHINESE or is_doubtful(name, other):
            return True
        if is_borne_out(name, other):
            return False
        if self.follows_chinese:
            is_action = chinese.is_familiar_verb(other.text) and name.text.isalpha() and name.text.islower()
            if is_action and not self.is_bold and not english.looks_like_noun(name.text):
                return True  # The brackets may hold the command that does it: 编译（gcc）.
            return not self.shows_start_of(other, name) or (name.form == SHORT and not self.is_used_again(other))
        # Brackets after English hold remarks too, unless they spell it out as well.
        is_spelt_out = name.text in self.found[1]
        return not is_spelt_out and not ((name.form == SHORT or " " in name.text) and self.is_used_again(other))

    def shows_start_of(self, term: Name, name: Name) -> bool:
        """Tell whether it is clear where the Chinese term before the brackets begins."""
        lead = self.before[: -len(term.text)].rstrip()
        if not lead[-1:].isalnum():
            return not lead.endswith((")", "）"))  # As in （三次）多项式插值.
        if name.form == ENGLISH and senses.fit(name.text, term.text).opens_alike:
            return True
        if not chinese.starts_cleanly(term.text, lead):
            return False
        excess = len(term.text) - usual_length(name)
        if excess < 0 or (english.looks_like_noun(name.text) and chinese.is_one_word(term.text)):
            return True  # No room for a word of the sentence.
        return (excess == 0 and not chinese.may_open_with_a_stray(term.text)) or self.is_used_again(term)

    def is_used_again(self, name: Name) -> bool:
        return self.nearby.count(name.text) > 1

    def after_chinese(self, full: str, short: str) -> _Names:
        if full and short:
            if not (spelt := abbreviated(full, short)):
                return  # A list, not a gloss.
            yield spelt
            name: Name | None = spelt[0]
        else:
            name = None if form_of(full) == CHINESE else name_of(full or short, vouched=True)
        translation = self.chinese_before(translated_lengths(name), usual_length(name)) if name else None
        if not name or not translation or not may_translate(name, translation, self.is_whole(name, translation)):
            return
        if senses.is_cut_short(name.text, translation.text, self.before[: -len(translation.text)]):
            return
        if (full and short) or self.translates(name, translation):
            yield name, translation

    def is_whole(self, name: Name, translation: Name) -> bool:
        """Tell whether a short Chinese word is all there is to the term: 链表（linked list）."""
        if len(translation.text) > 2 or translation.everyday or chinese.has_loose_head(translation.text):
            return False
        return name.text.islower() and self.shows_start_of(translation, name)

    def translates(self, name: Name, translation: Name) -> bool:
        """Tell a translation from an example or a maker: 图片（png）, 编辑器（Typora）, 泰勒（Taylor）."""
        # A name that the note has been using all along is not being introduced here.
        earlier = self.found.string[max(0, self.found.start() - _NEARBY) : self.found.start()]
        is_new = earlier.count(name.text) < 2
        if name.form == SHORT:
            return is_new and name.text.isalpha() and not translation.everyday and not translation.text.endswith("方法")
        if name.text[0].isupper() and chinese.is_proper_name(translation.text):
            return False
        if " " in name.text:
            return self.is_bold or is_common_noun(name.text, self.nearby)
        if chinese.is_clause(translation.text):
            return False
        if english.looks_like_noun(name.text) or (self.is_bold and name.text[1:].islower()):
            return True
        is_loose = chinese.has_loose_head(translation.text) and not chinese.is_familiar_verb(translation.text)
        is_vague = is_loose or (translation.everyday and len(translation.text) > 1)
        is_vague = is_vague or (len(translation.text) > 1 and chinese.is_modifier(translation.text))
        is_product = is_used_in_chinese(name.text.capitalize(), self.nearby)
        return is_new and name.text.islower() and not is_vague and not is_product

    def after_english(self, full: list[str], short: str) -> _Names:
        last = self.before.rpartition(" ")[2]
        if short and not full:
            yield from self.spelt_out(short)
        elif full and not short and (not full[-1].isascii() or last[-2:].removesuffix("s").isupper()):
            words = english.closing_words(self.before)
            if words and is_abbreviation(words[-1]):
                yield from self.after_abbreviation(words[-1], full)
            elif len(full) == 1 and form_of(full[0]) == CHINESE:
                phrase = english.closing_term(self.before)
                is_too_long = len(full[0]) < 2 * len(phrase.split()) - 1
                name = name_of(english.without_subject(phrase) if is_too_long else phrase, vouched=True)
                if name and name.form == ENGLISH and is_common_noun(name.text, self.nearby):
                    yield from _translated(name, full[0])

    def after_abbreviation(self, short: str, full: list[str]) -> _Names:
        spelt = next(filter(None, (abbreviated(item, short) for item in full)), None)
        translations = [item for item in full if form_of(item) == CHINESE]
        if spelt:
            yield spelt
        if len(translations) == 1 and (spelt or len(full) == 1) and (name := spelt[0] if spelt else name_of(short)):
            yield from _translated(name, translations[0])

    def spelt_out(self, short: str) -> _Names:
        full = expansion(short, english.closing_words(self.before))
        if not full or not (spelt := abbreviated(full, short)):
            return
        # `Kullback-Leibler (KL) divergence` names the divergence, if that is how the note uses KL.
        following = _NEXT_WORD.match(self.found.string, self.found.end())
        if following and not english.breaks_phrase(following[1]) and not english.looks_like_noun(full.split()[-1]):
            uses = re.findall(rf"\b{short}\b(?!\))( {following[1]})?", self.nearby, re.IGNORECASE)
            if 2 * sum(map(bool, uses)) > len(uses):
                whole, brief = (f"{start} {following[1]}" for start in (full, short))
                spelt = Name(term_key(whole), whole, ENGLISH), Name(term_key(brief), brief, SHORT)
        yield spelt

    def synonyms(self, other: str) -> _Names:
        if self.follows_chinese:
            name = self.chinese_before(range(2, len(other) + 5), len(other) + 2)
        else:
            name = name_of(english.closing_term(self.before))
        synonym = name_of(other, vouched=True) if name else None
        if not name or not synonym or name.form == SHORT or name.everyday or synonym.everyday:
            return
        # The brackets may be about the whole clause. Shared characters show that they are about its last words.
        shared = len(set(name.key) & set(synonym.key))
        if (name.form, synonym.form) != (CHINESE, CHINESE) or 2 * shared >= min(len(name.key), len(synonym.key)):
            yield (synonym, name) if (name.form, synonym.form) == (CHINESE, ENGLISH) else (name, synonym)

    def chinese_before(self, lengths: range, usual: int) -> Name | None:
        phrase = chinese.closing_term(self.before, lengths, usual)
        longer = self.before[-len(phrase) - 1 :]
        if len(phrase) > 1 and len(chinese.words_of(phrase)[0]) == 1 and senses.is_general(longer[:2]):
            phrase = longer  # The dictionary cut a word in two: 会, 话, 状态.
        # `CPU 使用率（CPU utilization）`: the word that both share is part of the term.
        shared = f"{self.found[1].partition(' ')[0]} {phrase}"
        if phrase and self.before.lower().endswith(shared.lower()):
            phrase = self.before[-len(shared) :]
        return name_of(phrase, vouched=True) if phrase else None


def _translated(name: Name, phrase: str) -> _Names:
    # Brackets after English hold remarks as often as translations, so the Chinese is judged as if it stood alone.
    translation = name_of(phrase, vouched=len(name.text.split()) > 1)
    if not translation or translation.everyday or not may_translate(name, translation):
        return
    # More Chinese than the English accounts for translates words further back, or explains.
    if not name.text.islower() or " " not in name.text or not has_words_to_spare(name, translation):
        yield name, translation
