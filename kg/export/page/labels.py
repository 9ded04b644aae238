"""Short labels, in the page's language, from titles that may run long in two scripts."""

import re

from kg.export.page.table import Row
from kg.notes.node_kinds import TOPIC_KINDS
from kg.text.width import cells

MAX_COLUMNS = 32

_HAN = "\u3400-\u9fff"
_CHINESE = re.compile(f"[{_HAN}]")
_LECTURE = re.compile(r"\[?(?:lecture|lec\.?)\s*(\d+)\]?[\s.:：、–—-]*|第\s*(\d+)\s*[讲講课課][\s.:：、–—-]*", re.I)
_COURSE_CODE = re.compile(r"(?:[A-Z]{2,}\w*\s+)?[A-Z]*\d[\d.]{2,}\w*[\s:：–—-]+(?=\w)")
_ENGLISH_THEN_CHINESE = re.compile(rf"([^{_HAN}]*[a-z]{{3}}[^{_HAN}]*?)[\s（(]+([A-Za-z]*[{_HAN}].*)")
_CHINESE_THEN_ENGLISH = re.compile(rf"(.*[{_HAN}]\d*)[\s（(]+([A-Za-z][^{_HAN}]*)")
_CLAUSE_END = re.compile(r"\s[-–—|]\s|[;:,]\s|[；：，（]|\s\(|(?<=[a-z])-(?=(?:From|A|An|The)\s)")
_LOOSE_END = re.compile(r"(?:\s+(?:a|an|and|as|for|from|in|is|of|on|the|to|with))*[\s,.;:–—-]*$", re.I)
_PREAMBLE = re.compile(r"(?:an? )?(?:introduction|overview) (?:to|of) (?:the )?|(?:an?|the) ", re.I)
_NUMBERED = re.compile(r"\w+ \d+")  # `Project 3` says nothing without what follows.
_BRACKETS = {")": "(", "）": "（"}


def short_label(row: Row, lang: str) -> str:
    """`Lecture 19. The Central Limit Theorem (CLT) 中心极限定理` becomes `19. The Central Limit Theorem (CLT)`."""
    if row.kind == "tag":
        return "#" + _shorten(row.title if cells(row.title) <= MAX_COLUMNS // 2 else row.title.rpartition("/")[2])
    # No label needs more, and the patterns stay quick on any title.
    title = name = " ".join(row.title[:300].split())
    number = ""
    if row.kind in TOPIC_KINDS:
        names = [name for name in (title, *row.aliases) if bool(_CHINESE.search(name)) == (lang == "zh")] or [title]
        name = _capitalised(min(names, key=lambda name: cells(name) > MAX_COLUMNS))
    elif lecture := _LECTURE.match(title):
        number, name = f"{lecture[1] or lecture[2]}. ", title[lecture.end() :]
    elif row.kind == "course" and (code := _COURSE_CODE.match(title)):
        name = title[code.end() :]
    name = _in_language(name[:300], lang)
    if row.kind == "course":
        name = _first_clause(name)
    return number + _shorten(name) if name else _shorten(title)


def group_names(heads: list[Row], lang: str) -> list[str]:
    """`#Topics/Linear_Algebra` names its group `Linear Algebra`, unless another group would be called that too."""
    plain = [
        _shorten(row.title.rpartition("/")[2].replace("_", " ")) if row.kind == "tag" else short_label(row, lang)
        for row in heads
    ]
    return [name if plain.count(name) == 1 else _shorten(row.title) for row, name in zip(heads, plain, strict=True)]


def _in_language(name: str, lang: str) -> str:
    """One half of a name that is given in both languages; otherwise all of it."""
    if not _CHINESE.search(name):
        return name
    if halves := _ENGLISH_THEN_CHINESE.fullmatch(name):
        english, chinese = halves.groups()
    elif halves := _CHINESE_THEN_ENGLISH.fullmatch(name):
        chinese, english = halves.groups()
    else:
        return name
    # `Python 入门` is one phrase: a translation takes more letters than that for each character.
    if len(english) < 2 * len(_CHINESE.findall(chinese)) or (" " not in english.strip() and len(english) < 8):
        return name
    half = (chinese if lang == "zh" else english).strip(" -–—:：|/")
    return half[:-1] if half[-1:] in _BRACKETS and not {"(", "（"} & set(half) else half


def _shorten(name: str) -> str:
    """The whole name if it fits, else its first clause, else its first words."""
    if cells(name) <= MAX_COLUMNS:
        return name
    clause = _first_clause(name)
    if cells(clause) > MAX_COLUMNS and (preamble := _PREAMBLE.match(clause)):
        clause = _capitalised(clause[preamble.end() :])
    if cells(clause) <= MAX_COLUMNS:
        return clause
    cut = clause[:MAX_COLUMNS]
    while cells(cut) >= MAX_COLUMNS:
        cut = cut[:-1]
    if clause[len(cut)] != " " and cut[-1].isascii() and " " in cut[MAX_COLUMNS // 2 :]:
        cut = cut.rpartition(" ")[0]
    return _LOOSE_END.sub("", cut) + "…"


def _first_clause(name: str) -> str:
    clauses = (name[: end.start()] for end in _CLAUSE_END.finditer(name))
    return next((clause for clause in clauses if cells(clause) > 5 and not _NUMBERED.fullmatch(clause)), name)


def _capitalised(name: str) -> str:
    """With a capital first, unless its case may matter: `p-value`, `iPhone`."""
    return name[0].upper() + name[1:] if re.match(r"[a-z]{3,}\b", name) else name
