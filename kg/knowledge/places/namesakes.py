"""A name is often that of a tool, a method or a firm: TCP Reno, 曼彻斯特编码, 泰山投资."""

import re
from functools import cached_property

from kg.knowledge.places.chinese import is_before_noun
from kg.knowledge.places.sightings import BARE, DOUBTED, HINTED, LOCATED, MODIFIER, NAMESAKE
from kg.notes.markdown.scanner import MASK
from kg.notes.model import Content
from kg.text.words import is_cjk

_FORMULA_OR_CODE = re.compile(r"\$(?=[^\s\d])|\\[(\[]|`")
_MARKS_OF_A_TECHNICAL_NOTE = 5
_CHARACTERS_PER_TERM = 400
_LATIN_REACH = 80
_CHINESE_REACH = 150
_SIGHTSEEING_REACH = 40
# Words that a diary has little use for.
_JARGON = re.compile(
    r"(?<![a-z])(?:algorithm|api|blockchain|cli|compiler|cpu|css|database|dataset|font|framework|gpu"
    r"|javascript|json|kernel|linux|macos|open.source|parser|plugin|protocol|repo|repository|runtime|sdk"
    r"|software|sql|tcp|theorem|typescript)s?(?![a-z])"
    r"|算法|函数|协议|编码|代码|源码|编译|框架|数据库|服务器|处理器|内核|指令|字节|变量|参数|阈值|向量|矩阵|定理|插件"
    r"|开源|编程|组件|模块|架构|集群|节点|区块|链上|缓存|线程|字符串|表达式|工具类|数据集|分布式|客户端|优先级"
)
# A Chinese name stands on its own before a mark, a function word, or something that a place has.
_ENDS_A_CHINESE_NAME = re.compile(
    r"[^\u4e00-\u9fff]|$|[的地是有和与及或等也都就则又还在从到对把被为以将已曾呢吧吗了那这一各某]"
    r"|[州省市县国岛境]|本土|大陆|首都|总部|市场|标准|经济|社会|历史|文化|天气|气候|山水|风[景光]|景[色点区]|海[岸边]|城市|小镇|老家"
    r"|政府|总统|军队|警[方察]|用户|团队|朋友|游客|[\u4e00-\u9fff]{1,2}(?:[者员师民]|(?<![一这那])家)"
)
# `- [Nile](https://…) - A database`
_LISTED_LINK = re.compile(r"\W*\[\0\]\(https?:(?!\S*(?:wiki|maps))\S*\) [-–—] [A-Z]")
_CODE_HOST = re.compile(r"git(?:hub|lab)\.com/")
_ADDRESS = re.compile(r"https?://\S*")
_INSIDE_A_THING = re.compile(r"[\u4e00-\u9fff]{0,4}?[中里](?=[,。的]|$)|[\u4e00-\u9fff]{2}(?<!最)后")
_SIGHTSEEING = re.compile("[玩逛吃拍]|去[了过]|景[色点区]|酒店|民宿|门票|攻略|旅[行游]|游客")
# A short note has no room to name its place twice.
_SHORTEST_ESSAY = 500


class Subject:
    """How technical a note is, and what that does to the evidence for a name in it."""

    def __init__(self, content: Content, folded: str) -> None:
        self._content, self._folded = content, folded

    def weigh(self, start: int, end: int, evidence: int, is_sure: bool) -> int:
        """Lower the evidence for a name that may be a thing's."""
        is_chinese = is_cjk(self._folded[start])
        is_technical = self._has_jargon_near(start, end) if is_chinese else self._is_among_tools(start, end)
        if evidence == LOCATED and not is_sure and (is_technical or self._has_formulas_or_code):
            evidence = HINTED  # Here `in Phoenix` is seldom a journey.
        # A tool takes a Latin name as it is, while a Chinese one is joined to a word for the thing.
        if is_technical and (self._modifies_a_word(start, end, evidence) if is_chinese else evidence < LOCATED):
            return NAMESAKE
        if is_chinese and evidence <= BARE and self._modifies_a_noun(end):
            return min(evidence, MODIFIER)
        return DOUBTED if evidence == BARE and self._has_formulas_or_code else evidence

    def _modifies_a_word(self, start: int, end: int, evidence: int) -> bool:
        if evidence == HINTED:
            return self._folded.endswith("在", 0, start) and bool(_INSIDE_A_THING.match(self._folded, end))
        return evidence <= BARE and not _ENDS_A_CHINESE_NAME.match(self._folded, end)

    def _modifies_a_noun(self, end: int) -> bool:
        if len(self._folded) < _SHORTEST_ESSAY or _ENDS_A_CHINESE_NAME.match(self._folded, end):
            return False
        is_sightseeing = _SIGHTSEEING.search(self._folded, max(0, end - _SIGHTSEEING_REACH), end + _SIGHTSEEING_REACH)
        return not is_sightseeing and is_before_noun(self._folded, end)

    def _has_jargon_near(self, start: int, end: int) -> bool:
        return bool(_JARGON.search(self._folded, max(0, start - _CHINESE_REACH), end + _CHINESE_REACH))

    def _is_among_tools(self, start: int, end: int) -> bool:
        text = self._content.text  # Unlike the prose, it has the addresses of links.
        before = text[max(0, start - _LATIN_REACH) : start].rpartition("\n")[2]
        after = text[end : end + _LATIN_REACH].partition("\n")[0]
        line = f"{before}\0{after}"
        if _CODE_HOST.search(line) or _LISTED_LINK.match(line) or _JARGON.search(_ADDRESS.sub("", line).lower()):
            return True
        return self._has_formulas_or_code or self._is_full_of_jargon

    @cached_property
    def _has_formulas_or_code(self) -> bool:
        openers = _FORMULA_OR_CODE.finditer(self._content.text, self._content.body_start)
        return sum(self._content.prose[each.start()] == MASK for each in openers) >= _MARKS_OF_A_TECHNICAL_NOTE

    @cached_property
    def _is_full_of_jargon(self) -> bool:
        needed = max(_MARKS_OF_A_TECHNICAL_NOTE, len(self._folded) / _CHARACTERS_PER_TERM)
        return len(_JARGON.findall(self._folded)) >= needed
