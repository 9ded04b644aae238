"""Find the gazetteer's names in Chinese text, where nothing marks the ends of words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import accumulate

from ahocorasick_rs import AhoCorasick, Implementation

from kg.knowledge.places.cues import CHINESE_GEOGRAPHIC_NOUNS
from kg.knowledge.places.gazetteer import DIVISIONS, all_keys, is_sure
from kg.knowledge.places.sightings import BARE, DECLARED, NAMESAKE, Span

_REACH = 8
_DIVISION = re.compile("|".join(DIVISIONS))
# What the segmenter's dictionary may join to a name that still means the place: 老北京, 西湖边.
_PREFIXES = frozenset("去到在回来从往游逛老")
_SUFFIX = re.compile(
    rf"{CHINESE_GEOGRAPHIC_NOUNS}|{_DIVISION.pattern}|[区州镇村城都府岛港湾山湖河边畔上下里内顶游行]|[山湖河江][脉边畔顶]"
    r"|.{0,4}(?:机场|车站|公园|博物[馆院]|广场|大桥|动物园|植物园|景区)|园林|山水|风光"
)
# Characters that, standing alone beside a name, spell the rest of a foreign one.
_SYLLABLES = frozenset("斯尔夫克德特尼诺娃姆兹茨奥洛罗莱雷卡塔基维瓦鲁科萨弗普迪蒂伊埃娜莉亚森逊顿恩曼什纳波")
_NOUN_LIKE = ("j", "b")  # Abbreviations, and words that only qualify nouns.
# Characters that, standing alone before a short name, start a person's.
_SURNAMES = frozenset(
    "王李刘陈杨赵吴徐孙朱胡郭罗郑梁宋唐韩冯邓曹彭萧蔡潘袁董蒋魏吕丁沈姚卢姜崔谭廖贾韦邹孟秦邱侯章门柯"
)


def chinese_spans(folded: str) -> Iterator[Span]:
    """Yield the longest names that are words of their own, each with its 市 or 省."""
    hits = _automaton().find_matches_as_indexes(folded, overlapping=True)
    starts = {start for _, start, end in hits if is_sure(folded[start:end])}
    done = -1
    for _, start, end in sorted(hits, key=lambda hit: (hit[1], -hit[2])):
        if start < done:
            continue
        key, edges = folded[start:end], word_edges(folded, start, end)
        # The dictionary has 云南大理 as one word.
        edges |= {done, end} if end in starts and is_sure(key) else {done}
        if is_word(folded, start, end, edges, may_straddle=len(key) > 2 and is_sure(key)):
            division = _DIVISION.match(folded, end)
            done = division.end() if division and (division.end() in edges or division.end() in starts) else end
            evidence = NAMESAKE if _is_given_name(folded, start, end, edges) else BARE
            yield Span(start, done, folded[start:done], DECLARED if done > end else evidence)


def word_edges(folded: str, start: int, end: int) -> set[int]:
    """Return the offsets between words, around a stretch of text."""
    from rjieba import cut

    low = max(0, start - _REACH)
    return set(accumulate(map(len, cut(folded[low : end + _REACH], False)), initial=low))


def is_before_noun(folded: str, end: int) -> bool:
    from rjieba import tag

    _, word_class = tag(folded[end : end + _REACH])[0]
    return "n" in word_class[:2] or word_class in _NOUN_LIKE


def is_word(folded: str, start: int, end: int, edges: set[int], may_straddle: bool = False) -> bool:
    """Tell a name from the 大理 of 大理石, the 成都 of 完成都 and the 安曼 of 安曼斯基."""
    low, high = max(edge for edge in edges if edge <= start), min(edge for edge in edges if edge >= end)
    if (start - 1 in edges and folded[start - 1 : start] in _SYLLABLES) or (
        end + 1 in edges and folded[end : end + 1] in _SYLLABLES
    ):
        return False
    is_split = any(start < edge < end for edge in edges)
    if is_split:  # The segmenter does not know the name, so it may have given a character of it to a neighbour.
        return may_straddle or (low, high) == (start, end)
    return (low == start or folded[low:start] in _PREFIXES) and (
        high == end or bool(_SUFFIX.fullmatch(folded, end, high))
    )


def _is_given_name(folded: str, start: int, end: int, edges: set[int]) -> bool:
    """Tell the 北海 of 章北海. In 和小王杭州见, the friend's name is whole already."""
    follows_surname = start - 1 in edges and folded[start - 1 : start] in _SURNAMES
    return end - start == 2 and follows_surname and not folded.endswith(("小", "老"), 0, start - 1)


@cache
def _automaton() -> AhoCorasick:
    # This kind is the quickest to build, and an edit to one note has to build it.
    return AhoCorasick([key for key in all_keys() if key >= "\u4e00"], implementation=Implementation.NoncontiguousNFA)
