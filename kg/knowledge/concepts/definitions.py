"""Terms that a note defines in its prose, or sets in bold."""

import re
from collections.abc import Iterator
from itertools import islice

from kg.knowledge.concepts import english
from kg.knowledge.concepts.keys import UNSPACED

DEFINED, DESCRIBED, LABELLED, STRESSED = "defined", "described", "labelled", "stressed"
"""DESCRIBED is worded as a definition is, but as a remark may be too: `A roux is a paste`."""

_ASIDE = r"(?:[(（][^()（）]*+[)）] ?)?"
_BOLD = re.compile(r"\*\*(?<!\*\*\*)([^\s*\0][^*\n\0]{0,60}+)\*\*")
# The formula or number is the start of the term: $n$ **次单位根**.
_COUNTED = re.compile(r"(?:.[\d\0]|[\d\0] )\*\*[次阶维元位型重]")
_CALLED = re.compile(
    rf" (?:called|known as|termed|call this|referred to as) (?:an? |the )?[*_\"“]*+((?:{english.WORD} ?){{1,4}}+)"
    r"(?=[*_\"”.,;:(])"
)
_CALLED_IN_CHINESE = re.compile(rf"[称稱叫](?:之?[为為]|作|做)[ *“「]*+({UNSPACED}{{2,10}}+)(?=[*”」，。；（(\n])")
_NUMBERED = re.compile(r"Definition[ \d.*]*+\(([^()\n\0]{3,60}+)\)")
_MEANS = re.compile(
    r" (?:(is defined as|refers to)|is an?|is the(?=(?: \w++){1,2} (?:of|by|that|in|where) )|means|occurs when) "
)
_SUBJECT = re.compile(rf"(?:^|[.:*>-] )(An? )?[*_]?((?:{english.WORD} ?){{1,4}}+)[*_]?$")
_MEANS_IN_CHINESE = re.compile(r"是指|指的是|是一[种種类類]")
_SUBJECT_IN_CHINESE = re.compile(
    rf"(?:^|[\s。；*“「、.]|所[谓謂])((?!所[谓謂]){UNSPACED}{{2,10}}?)[*”」， ]*+{_ASIDE}就?$"
)
_BEFORE_DEFINED = re.compile(r"(?:called|known as|termed|said to be|define|[称稱叫][之为為作做]*)(?: an?| the)? ?_?$")
_AFTER_DEFINED = re.compile(rf"[_ ]*+{_ASIDE}(?:(?:is|are) (?:an?|the|defined)\b|refers? to|means |是|指)")
_LINE_OPENING = re.compile(r"[\s>#*+•\d.)-]*")
_LABEL_END = re.compile(rf" ?{_ASIDE}(?:[:：]|[-–—] |$)")
_ARTICLE_AFTER_LABEL = re.compile(r"[ :–—-]*+(?:an?|the) ", re.IGNORECASE)
_CONTEXT = 60
_MOST_OF_A_KIND = 20_000


def marked_terms(prose: str) -> Iterator[tuple[int, str, str]]:
    """Yield the offset of each phrase, the phrase, and whether it is DEFINED, DESCRIBED, LABELLED or only STRESSED."""
    yield from _bold_terms(prose)
    for pattern in (_CALLED, _NUMBERED) if prose.isascii() else (_CALLED, _NUMBERED, _CALLED_IN_CHINESE):
        for found in islice(pattern.finditer(prose), _MOST_OF_A_KIND):
            if " " in (phrase := found[1].strip()) or not _may_be_a_name(phrase):
                yield found.start(), phrase, DEFINED
    for found in islice(_MEANS.finditer(prose), _MOST_OF_A_KIND):
        if found[1]:
            yield found.start(), " ".join(english.closing_words(_before(found).rstrip("*_"))), DEFINED
        elif described := _subject_of(_before(found)):
            yield found.start(), described, DESCRIBED
    for found in islice(_MEANS_IN_CHINESE.finditer(prose), _MOST_OF_A_KIND):
        if subject := _SUBJECT_IN_CHINESE.search(_before(found)):
            yield found.start(), subject[1], DEFINED if "指" in found[0] else DESCRIBED


def _bold_terms(prose: str) -> Iterator[tuple[int, str, str]]:
    for found in islice(_BOLD.finditer(prose), _MOST_OF_A_KIND):
        if not _COUNTED.match(prose, max(0, found.start() - 2)):
            yield found.start(), found[1].strip(" :：_"), _role_of_bold(found)


def _subject_of(text: str) -> str:
    """Return the words that open a sentence and end this text, if they speak of a kind of thing."""
    found = _SUBJECT.search(text)
    if not found or found[2].startswith("The "):
        return ""
    return found[2] if found[1] or not _may_be_a_name(found[2]) else ""


def _may_be_a_name(phrase: str) -> bool:
    """As in `a dog called Max` and `Alice is a doctor`."""
    last = phrase.rpartition(" ")[2]
    return phrase.istitle() and not english.looks_like_noun(last) and not english.looks_learned(last)


def _role_of_bold(found: re.Match[str]) -> str:
    before, after = _before(found), found.string[found.end() : found.end() + _CONTEXT].partition("\n")[0]
    if _BEFORE_DEFINED.search(before[-20:]) or _AFTER_DEFINED.match(after):
        return DEFINED
    if _LINE_OPENING.fullmatch(before) and (found[1].endswith((":", "：")) or _LABEL_END.match(after)):
        return DESCRIBED if _ARTICLE_AFTER_LABEL.match(after) else LABELLED
    return STRESSED


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - _CONTEXT) : found.start()].rpartition("\n")[2]
