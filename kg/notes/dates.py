"""Dates as people write them, as ISO days, months or years."""

import datetime
import re
import unicodedata
from collections.abc import Iterable

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
_YEAR = r"(?P<year>(?:1[5-9]|2[01])\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DAY_SIGN = r" ?(?:日(?![记記])|号)?"
_SEPARATOR = r"[-‐–—_./]"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|(?:星期|周|週|礼拜)[一二三四五六日天]"

# Patterns are kept as text and compiled on first use: most commands read no date.
_DAY_FORMS = (
    rf"(?<![\d.]){_YEAR} ?(?:{_SEPARATOR}|年) ?(?P<month>\d\d?) ?(?:{_SEPARATOR}|月) ?{_DAY}(?!\d){_DAY_SIGN}",
    rf"(?<!\w){_DAY}[ -](?:of )?{_MONTH_NAME},?[ -]{_YEAR}(?!\d)",
    rf"(?<![a-z]){_MONTH_NAME} {_DAY},? {_YEAR}(?!\d)",
    rf"(?<![\d.])(?P<first>\d\d?){_SEPARATOR}(?P<second>\d\d?){_SEPARATOR}{_YEAR}(?!\d)",
    rf"^{_YEAR} ?(?P<month>0\d|1[0-2]) ?(?P<day>[0-3]\d)(?:\d{{4}}|\d{{6}})?(?!\d)",
)
_MONTH_FORMS = (rf"{_YEAR}(?:{_SEPARATOR}|年)(?P<month>\d\d?)月?", rf"{_MONTH_NAME},? {_YEAR}")
_YEAR_FORM = rf"{_YEAR}(?:年|-w\d\d|-q[1-4])?"
_IN_A_DIARY = r"天气|[晴阴陰雨雪雾转轉]|多[云雲]|[大中小雷阵陣暴]+[雨雪]|日[记記]|diary|journal"
_NUMERAL = r"[\d〇零一二三四五六七八九十]"
# Days that give no ISO date, for want of a year or of digits.
_UNREAD_DAY = rf"(?:{_NUMERAL}{{4}}年)?{_NUMERAL}{{1,2}}月{_NUMERAL}{{1,3}}[日号]"
_BESIDE_A_DATE = rf"(?:[\W_]|{_WEEKDAY}|{_IN_A_DIARY}|t?\d\d?[:.-]?\d\d(?:[:.-]?\d\d)?z?|[ap]m)*+"
_FOUR_DIGITS = re.compile(r"\d{4}")


def find_day(text: str) -> str | None:
    """Return the first full date in the text. One whose day and month could swap is no date."""
    found = _first_day(_plain(text))
    return _iso(found) if found else None


def parse_date(text: str) -> str | None:
    """Read a value that is meant as a date: a day, a month or a year."""
    return find_day(text) or _whole(_plain(text), (*_MONTH_FORMS, _YEAR_FORM))


def is_date_alone(name: str) -> bool:
    """Tell whether a name is a day, with its weekday, time or weather at most, or a week or month."""
    plain = _plain(name)
    if found := _first_day(plain):
        # Twelve digits and more make a Zettelkasten id, not a day's entry.
        is_id = plain.isdigit() and len(plain) > len("20220101")
        is_day = bool(_iso(found)) or found.re.groupindex.keys() >= {"first"}
        return (
            is_day
            and not is_id
            and bool(re.fullmatch(_BESIDE_A_DATE, f"{plain[: found.start()]} {plain[found.end() :]}"))
        )
    if "月" in plain and re.fullmatch(_UNREAD_DAY + _BESIDE_A_DATE, plain):
        return True
    return _whole(plain, (*_MONTH_FORMS, rf"{_YEAR}-w\d\d")) is not None


def date_in_tags(tags: Iterable[str]) -> str | None:
    """Return the date of a tag such as `Writing/2019` or `Diary/2019/05`."""
    for tag in tags:
        if found := _FOUR_DIGITS.search(tag) and re.search(r"(?:^|/)((?:19|20)\d\d)((?:/\d\d?){0,2})(?:/|$)", tag):
            return parse_date(found[1] + found[2]) or parse_date(found[1])
    return None


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().strip()


def _first_day(plain: str) -> re.Match[str] | None:
    if not _FOUR_DIGITS.search(plain):
        return None
    return min(filter(None, (re.search(form, plain) for form in _DAY_FORMS)), key=re.Match.start, default=None)


def _whole(plain: str, forms: Iterable[str]) -> str | None:
    if not _FOUR_DIGITS.search(plain):
        return None
    found = next(filter(None, (re.fullmatch(form, plain) for form in forms)), None)
    return _iso(found) if found else None


def _iso(found: re.Match[str]) -> str | None:
    parts = found.groupdict()
    month, day = parts.get("month"), parts.get("day")
    if "first" in parts:
        month, day = sorted((parts["first"], parts["second"]), key=int)
        if int(day) <= len(_MONTHS) and int(day) != int(month):
            return None
    if month and not month.isdigit():
        month = str(_MONTHS.index(month[:3]) + 1)
    try:
        date = datetime.date(int(parts["year"]), int(month or 1), int(day or 1))
    except ValueError:
        return None
    return date.isoformat()[: 10 if day else 7 if month else 4]
