"""Headings that say one thing twice: `The Markov inequality 马尔可夫不等式`."""

import re
from collections.abc import Iterator

from kg.knowledge.concepts.abbreviations import abbreviated, is_abbreviation
from kg.knowledge.concepts.chinese import has_loose_head, is_noun, is_proper_name
from kg.knowledge.concepts.doubts import is_doubtful
from kg.knowledge.concepts.english import looks_like_noun
from kg.knowledge.concepts.headings import clauses, heading_lines, listed, shares_its_last_word, without_asides
from kg.knowledge.concepts.keys import UNSPACED
from kg.knowledge.concepts.model import ENGLISH, Name, Pair
from kg.knowledge.concepts.names import is_common_noun, is_used_in_chinese, may_translate, name_of, usual_length
from kg.notes.model import Content, Note

_LETTERS = re.compile("[A-Za-z]{3}")
_LATIN = r"[ -~\u00c0-\u024f’–]"
_SEPARATORS = " |/:,=~–—―·•・：，｜／－～→-"
_ENGLISH_FIRST = re.compile(rf"(?P<english>[A-Za-z]{_LATIN}*+)[{_SEPARATORS}]*+(?P<chinese>{UNSPACED}.*)")
_CHINESE_FIRST = re.compile(
    rf"(?P<chinese>{UNSPACED}(?:[^ -~]|-(?={UNSPACED}))*+)[{_SEPARATORS}]*+(?P<english>[A-Za-z]{_LATIN}*+)"
)
_SIDE_BY_SIDE = re.compile("[|/｜／]")
_ENGLISH_SENTENCE = re.compile(r" [a-z]++ [a-z]++[ .]")
_ENGLISH_PHRASE = re.compile(r"^(?:The|An?) |[A-Za-z] [a-z]{2}")
# In `BaseRichBolt 抽象类` the Chinese says what sort of thing it is.
_IDENTIFIER = re.compile(r"[A-Za-z][a-z]++(?:[A-Z][a-z]++){2,}")
_MOST_SEARCHED = 50_000


def bilingual_pairs(note: Note, content: Content) -> Iterator[Pair]:
    headings = heading_lines(note, content, lambda title: not title.isascii() and _LETTERS.search(title))
    halves = [(line, text, both) for line, text in headings if (both := split_languages(text))]
    if not halves:
        return
    prose = content.prose[:_MOST_SEARCHED]
    # In Chinese notes, `Docker 镜像` is one phrase. Real English beside Chinese shows an author who translates.
    phrases = {english for *_, (english, _) in halves if _ENGLISH_PHRASE.search(english) or looks_like_noun(english)}
    translates = len(phrases) >= max(2, len(halves) / 4) or note.kind == "concept"
    always_translates = len(phrases) >= max(3, len(halves) / 2) or _is_in_english(
        prose, headings={line - content.first_line for line, *_ in halves}
    )
    for line, heading, (english, chinese) in halves:
        full, _, short = english.rpartition(", ")
        if is_abbreviation(short) and (spelt := abbreviated(full, short)):
            english = full
            yield Pair(*spelt, line, heads=True)
        for name, translation in _aligned(english, chinese, always_translates):
            is_named = is_proper_name(translation.text) or is_used_in_chinese(name.text, prose)
            is_apart = (always_translates or _stand_apart(heading, translation)) and not (is_named or name.everyday)
            is_likely = translates or is_common_noun(name.text, prose) or _is_word_for_word(name, translation)
            if is_apart or (is_likely and not _is_one_phrase(name, translation, prose)):
                is_sure = translates or (" " in name.text and looks_like_noun(name.text.split()[-1]))
                doubtful = not always_translates and (not is_sure or is_doubtful(name, translation))
                yield Pair(name, translation, line, heads=True, doubtful=doubtful)


def split_languages(heading: str) -> tuple[str, str] | None:
    """Return the English and the Chinese half of a heading that has both."""
    text = without_asides(heading)
    found = _ENGLISH_FIRST.fullmatch(text) or _CHINESE_FIRST.fullmatch(text)
    if not found:
        return None
    english, chinese = found["english"], found["chinese"]
    start, _, last = english.rpartition(" ")
    if last and last.lower() in re.split(r"\W", start.lower()):
        english, chinese = start, last + chinese  # As in `P-values P值`.
    return english.strip(_SEPARATORS), chinese.strip(_SEPARATORS)


def _aligned(english: str, chinese: str, is_whole: bool) -> Iterator[tuple[Name, Name]]:
    english_clauses, chinese_clauses = clauses(english), clauses(chinese)
    if len(english_clauses) != len(chinese_clauses):
        return
    for english_clause, chinese_clause in zip(english_clauses, chinese_clauses, strict=True):
        items, translations = listed(english_clause), listed(chinese_clause)
        if len(items) != len(translations) or shares_its_last_word(items):
            continue
        for item, translated in zip(items, translations, strict=True):
            name = name_of(item)
            translation = name_of(translated, vouched=True) if name and name.form == ENGLISH else None
            if name and translation and may_translate(name, translation, is_whole) and not _IDENTIFIER.fullmatch(item):
                yield name, translation


def _is_in_english(prose: str, headings: set[int]) -> bool:
    """Tell whether only the headings have Chinese, which can then only be there to translate."""
    body = [line for index, line in enumerate(prose.split("\n")) if index not in headings]
    return not any(map(re.compile(UNSPACED).search, body)) and any(map(_ENGLISH_SENTENCE.search, body))


def _stand_apart(heading: str, translation: Name) -> bool:
    """Tell whether the halves cannot be read as one phrase: `Tort / 侵权`, or a noun before its name, `和弦 Chord`."""
    if translation.plain or has_loose_head(translation.text):
        return False
    return bool(_SIDE_BY_SIDE.search(heading)) or (heading.startswith(translation.text) and is_noun(translation.text))


def _is_word_for_word(name: Name, translation: Name) -> bool:
    """As `Gradient Descent 梯度下降` is."""
    is_even = " " in name.text and name.text.istitle() and len(translation.text) == usual_length(name)
    return is_even and not has_loose_head(translation.text)


def _is_one_phrase(name: Name, translation: Name, prose: str) -> bool:
    """Tell whether the English only says which one, as in `Calendar 插件` and `Redis 持久化`."""
    is_common = looks_like_noun(name.text.split()[-1])
    if " " not in name.text and has_loose_head(translation.text) and (not is_common or len(translation.text) == 2):
        return True
    if " " not in name.text and translation.plain and not is_common:
        return True
    return not is_common and name.text.istitle() and is_used_in_chinese(name.text, prose)
