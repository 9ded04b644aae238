"""The words around a name that say whether a place is meant. Notes mix languages, so both are always tried."""

import re

from kg.knowledge.places.gazetteer import find, is_place_name
from kg.knowledge.places.sightings import AGAINST, BARE, DOUBTED, HINTED, LOCATED, NAMESAKE, PERSONAL, TRAVELLED

GEOGRAPHIC_NOUNS = (
    "airport|area|bay|beach|bridge|castle|cathedral|centre|center|city|coast|county|district|falls|fort|gardens?"
    "|harbou?r|islands?|lake|market|metro|mountains?|museum|national|old|palace|park|prefecture|province|region|river"
    "|shrine|skyline|state|station|temple|tower|town|valley|village|zoo"
)
CHINESE_GEOGRAPHIC_NOUNS = (
    "古城|古镇|老城|老街|[市城景郊山]区|市[内里郊中]|地区|机场|国际机场|(?:火车|高铁|汽车|车|[东西南北])?站|[东西南北]部"
    "|境内|街头|郊外|平原|盆地|高原|草原|沙漠|半岛|群岛|风景区|国家公园|之[旅行]|游记|自由行|[一二两三四五]日游|旅[游行]"
)

_REACH = 40
_MOVING = (
    "arrived?|arriving|boat|bus|buses|coach|cycled?|cycling|drive|driving|drove|ferry|flew|flights?|fly|flying|headed"
    "|heading|hiked?|hiking|hitchhiked|journey|landed|landing|ride|riding|road|rode|sailed|sailing|taxi|trains?|tram"
    "|travell?ed|travell?ing|trip|walked"
)
_STAYING = (
    "afternoon|born|camped|days?|dinner|evening|holidays?|hostel|hotel|lived?|lives|living|lunch|morning|nights?"
    "|stay|stayed|staying|stop|stopped|vacation|weekend|weeks?"
)
_TOWNS = "capital|city|island|outskirts|province|streets|town|village|centre|east|west|north|south"
_RELATIONS = (
    r"\w*friend|colleague|boss|neighbou?r|cousin|niece|sister|brother|daughter|son|wife|husband|partner|m[ou]m|dad"
)

_BEFORE = {
    TRAVELLED: re.compile(
        rf"\b(?:(?:{_MOVING})(?: (?:back|down|up|over|on|out|north|south|east|west))? (?:to|from|into|in|at|through|via"
        rf"|towards?)|(?:{_STAYING}) (?:in|near)|(?:{_TOWNS}) of|downtown) $"
        r"|(?:抵达|飞[往到抵去回]|直飞|前往|途[经径]|路过|游览"
        r"|[开赶搬]往|[车铁机船][去到回]|自驾[去到]?|落地|出差[去到]|夜宿)了? ?$"
    ),
    LOCATED: re.compile(
        r"\b(?:in|near|nr\.?|around|across|outside|towards?|visit(?:ed|ing)?|explor(?:ed|ing)|reach(?:ed|ing)|leaving"
        r"|tour(?:ed|ing)"
        r"|(?:went|go|going|back|moved|got|off|way) to) $"
        r"|(?<![过失除减略省舍消])去[了过往到]?(?:一?趟)? ?$"
        r"|(?:[来回]到|到达|离开|[住生]在|位于|来自|[逛爬]|登上|(?<![找得看想感遇受提达做听谈])到[了过])了? ?$"
    ),
    HINTED: re.compile(
        r"\b(?:to|from|at|of|via|into|through|left|past|(?:in|to|from|at|on|across|along|around|of) the) $"
        r"|[在从到回至往游] ?$"
    ),
}
_AFTER = {
    TRAVELLED: re.compile(
        rf" (?:airport|old town|city cent(?:re|er)|national park|province|prefecture|(?:train|bus|railway) station)\b"
        r"| by (?:train|bus|coach|car|bike|boat|ferry|plane)\b"
        rf"| ?(?:{CHINESE_GEOGRAPHIC_NOUNS})"
    ),
    LOCATED: re.compile(
        r" (?:trip|itinerary|station|beach|harbou?r)\b| ?(?:出发|出差|玩|当地|[住待呆]了)"
        r"|的(?:夜[市景]|街[道头]|天气|[风景][景色]|美食|小吃|酒店|民宿|机场)"
    ),
}
_PERSON_BEFORE = re.compile(
    r"\b(?:(?:according|due|email(?:ed)?|gave|letter|listen\w*|married|said|sent|speak\w*|spoke|talk\w*|thanks|wr[io]te)"
    r"(?: \w+){0,2} to|(?:call|email|letter|message|heard|text) from|with|by|met|asked|told"
    rf"|(?:bump|r[au]n)\w* into|(?:{_RELATIONS}),?|(?:gift|present|card) (?:from|for|to)) $"
    r"|(?:朋友|同学|同事|室友|女儿|儿子|姐姐|妹妹|哥哥|弟弟|女王|公主) ?$"
)
# Only people speak, feel, and have birthdays and relatives.
_PERSON_AFTER = re.compile(
    r" (?:said|says|asked|told|wrote|thinks|thought|replied|texted|phoned|laughed|smiled|cried|agreed|wants|wanted"
    r"|likes|liked|loves|loved|knows|knew|cooked|and (?:i|me|her|his))\b|, who\b"
    rf"|'s (?:{_RELATIONS}|birthday|wedding|house|flat|parents)\b|认为|提出|告诉| ?说[，,：:]| [说问]"
)
_ARTICLE = re.compile(r"\ban? $")
_POSSESSIVE = re.compile(r"'s\b")
_AGAINST_BEFORE = re.compile(
    r"\b(?:mrs?|ms|dr|prof|professor|sir|aunt|uncle|queen|princess|macos|(?:re)?watch(?:ed|ing))\.? $"
    r"| v\.? $"  # A party to a lawsuit.
)
# Time zones, and set phrases that hold a place's name.
_SET_PHRASE = re.compile(
    r"\b(?:africa|america|asia|australia|europe)/[a-z_]+|towers? of hanoi"
    r"|尚硅谷|(?:视觉|开源)中国|逆波兰|波兰(?:表达式|式)|俄罗斯(?:方块|套娃|轮盘)|意大利面(?![积临对向])|瑞士军刀|荷兰(?:拍卖|国旗|豆|猪)|匈牙利命名"
    r"|曼哈顿计划|拜占庭(?:将军|容错|故障|节点)|特洛伊木马|斯德哥尔摩综合|香港脚|防火长城|长江学者|中山公园|西班牙大?流感"
)
_SET_PHRASE_REACH = 12
_DOT_BEFORE = re.compile(r"·[\u4e00-\u9fff]?$")
_NAME_LENGTHS = range(2, 7)
# Results, data, products and institutions are named after places.
_AGAINST_AFTER = re.compile(
    r"'s (?:algorithm|method)\b"
    r"|[ -](?:(?:normal|canonical|tree|housing|traceless) )?(?:algorithm|conjecture|convention|criteri(?:on|a)"
    r"|data ?set|classification|grade|index|scale|score"
    r"|distance|dollars?|english|equation|font|form|formula|function|group|inequality|interpretation|keyboard|lemma"
    r"|license|matrix|method|metric|model|norm|notation|paradox|plot|principle|problem|process|protocol|sampling"
    r"|simulation|style|syndrome|test|theme|theorem|time|university|college|press|institute"
    r"|school|domain|editor|expansion|framework|library|platform|plugin|series|duck|hat|nut|sprout)s?\b| et al\b| v\d"
    r"| (?:&|and) \w+ \(\d{4}\)|: [a-z&' ]+ books\b"
    r"| v\. |\.? ?c\.|(?<!\w)\.? \d+ \(\d{4}\)"  # Law reports: 42 U.S.C., 410 U.S. 113 (1973).
    r"|(?:(?![的和与读念上考])[\u4e00-\u9fff]){0,3}(?:大学|[学师]院|学家|出版社|书局|[学乐画诗流教]派)|(?:理工|师范|科技|交通|工业)大"
    r"|(?:(?![的和与读念上考是有在去到了一这那家某])[\u4e00-\u9fff]){0,14}(?:有限|股份)公司"
    r"|人(?![民山多少很太真])|[语籍裔队式话币元腔]|[东西南北中]?(?:路(?![上过途线程])|大道)|时间|银行|证券|日报|时报|晚报|卫视|公司"
    r"|移动|联通|电信|航空|汽车(?!站)|宽带|条约|协定|协议|公约|距离|算法|方法|定理|剩余|余数|悖论|问题|猜想|模型|模拟|诠释|公式|方程|函数|分布"
    r"|数字|房价数据|烤鸭|炒饭|[拉小]面|啤酒|[黄白老]酒|火腿|[香陈]醋|汤圆|月饼|特色|文学|哲学|词典|字母|表示法"
    r"| ?(?:编辑器|主题|字体|插件|框架)"
)
# An institution, a dish or a treaty may stand in the place that it is named after, so these yield to a cue.
_INSTITUTION_BEFORE = re.compile(
    r"\b(?:universi\w+|college|institut\w*|(?<!(?:left|west|east) )(?<!(?:right|north|south) )bank)"
    r"(?: \w+){0,2} (?:of|del?|di) $"
)
_THING_AFTER = re.compile(
    r" (?:state|national|tech\w*) univ"
    r"| (?:accords?|agreements?|consensus|declaration|treaty|chromosome|disease|fever|virus|sauce|cheese|steak|roll)\b"
    r"|(?:(?![的和与是有吃喝买做点尝去到在上读念考])[\u4e00-\u9fff]){0,3}"
    r"(?:[中小]学|银行|[字词辞]典|议定书|共识|宣言|公报|和约|综合[征症]|效应|定律|原则|规则|准则|噪声|发型|贫血|饮食|硬拉|期权"
    r"|[炒焖拌烩盖肉][饭面]|[米凉河蛳]粉|[烤辣烧]鸡|蛋糕|饼干|[辣果]酱|豆[腐豉]|[酸牛]奶|烧烤|火锅|香[米肠]|[甜米红]酒|威士忌|茅台|[羹蓟猴犬])"
    r"|[豆蛋]|(?:(?![的和与是有在去到回来出了一这那家某])[\u4e00-\u9fff]){0,6}(?:公司|集团|大学|学院|研究[所院]|基金|证券|交易所|杂志)"
)
_CITATION = re.compile(r"\b(?:springer|verlag|wiley|elsevier|press|publish\w+|isbn|pp\.|proceedings)|出版社")
# `4th ed. Leeds: Some House; 2015`
_IMPRINT = re.compile(r"[a-z)]\. \0: [^\n:,;]+[;,] ?\d{4}")
_LINE_START = re.compile(r"(?:^|\n)[\W\d]*(?:day ?\d+\W*|d\d+\W*|第.{1,3}[天日站]\W*)?$")
_LINE_END = re.compile(r"[ :：]*(?:\n|$)")
_EMPHASIS = str.maketrans("", "", "*_=")


def evidence_at(folded: str, start: int, end: int) -> int:
    """Weigh the surroundings of the name at this place in folded text."""
    before = folded[max(0, start - _REACH) : start].translate(_EMPHASIS)
    after = folded[end : end + _REACH].translate(_EMPHASIS)
    if _is_something_else(before, after) or _is_in_foreign_name(before, after) or _is_in_set_phrase(folded, start, end):
        return AGAINST
    unwrapped = before.replace("\n", " ")
    is_reached = unwrapped.endswith(" in ") or _BEFORE[TRAVELLED].search(unwrapped)  # We flew to Austin and I slept.
    if (_PERSON_AFTER.match(after) and not is_reached) or _PERSON_BEFORE.search(unwrapped):
        return PERSONAL
    if _INSTITUTION_BEFORE.search(unwrapped):
        return NAMESAKE
    if _POSSESSIVE.match(after):
        return BARE
    for evidence, cue in _BEFORE.items():
        if cue.search(unwrapped) or (evidence in _AFTER and _AFTER[evidence].match(after)):
            return evidence
    if _THING_AFTER.match(after):
        return NAMESAKE
    if _ARTICLE.search(unwrapped):
        return DOUBTED  # A Manhattan is a drink, though a Paris cafe is in Paris.
    return HINTED if _LINE_END.match(after) and _LINE_START.search(before) else BARE


def _is_something_else(before: str, after: str) -> bool:
    in_line = before.rpartition("\n")[2], after.partition("\n")[0]
    is_cited = any(map(_CITATION.search, in_line)) or _IMPRINT.search(f"{before[-3:]}\0{after}")
    return bool(is_cited or _AGAINST_AFTER.match(after) or _AGAINST_BEFORE.search(before[-12:]))


def _is_in_foreign_name(before: str, after: str) -> bool:
    """Tell the 伦敦 of 杰克·伦敦 from that of 英国·伦敦."""
    if dot := _DOT_BEFORE.search(before):
        return not any(is_place_name(before[: dot.start()][-length:]) for length in _NAME_LENGTHS)
    return after.startswith("·") and not any(find(after[1 : 1 + length]) for length in _NAME_LENGTHS)


def _is_in_set_phrase(folded: str, start: int, end: int) -> bool:
    nearby = _SET_PHRASE.finditer(folded, max(0, start - _SET_PHRASE_REACH), end + _SET_PHRASE_REACH)
    return any(phrase.start() <= start < phrase.end() for phrase in nearby)
