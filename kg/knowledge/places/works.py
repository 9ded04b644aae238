"""The titles of books, films and songs, whose places are not the writer's."""

import re

from kg.notes.markdown.scanner import MASK
from kg.notes.model import Content

_IN_TITLE_MARKS = re.compile(r"《[^《》\n]{1,80}》")
_KIND_OF_WORK = r"电影|影片|[日韩美英]剧|电视剧|纪录片|小说|专辑|\b(?i:film|movie|novel|song)\b"
_CALLED_A_WORK = re.compile(
    rf"(?:{_KIND_OF_WORK})(?:叫做?| called|[:：,])? ?[\"“「『*][^\"”」』\n*]{{1,40}}[\"”」』*]"
    r"|(?<!照)[书片歌]名[:：][^\n。！？；]{1,40}"
)
_LINK_TO_A_CATALOGUE = re.compile(
    r"\[[^\[\]\n]{1,120}\]\(https?://(?:(?:movie|book|music)\.(?:douban|163|apple)|open\.spotify"
    r"|(?:www\.)?(?:imdb|letterboxd|goodreads))\.com/"
)
# Front matter, in any of its syntaxes, that makes a note's own title that of a work.
_PROPERTY = re.compile(
    r"^(?:(?:isbn|imdb|douban)\w*|directors?|导演) *[:：=]"
    r"|^(?:type|category) *(?:::?|[：=]) *[\"'\[]*(?:book|movie|film)s?(?![\w-])",
    re.IGNORECASE | re.MULTILINE,
)


def without_marked_titles(text: str) -> str:
    return _IN_TITLE_MARKS.sub(lambda work: MASK * len(work[0]), text)


def likely_titles(text: str, title: str, content: Content) -> set[int]:
    """Return the offsets that lie in other titles, in a text that starts with the note's prose."""
    found = [*_CALLED_A_WORK.finditer(text), *_LINK_TO_A_CATALOGUE.finditer(content.text)]
    if _PROPERTY.search(content.text, 0, content.body_start):
        found += re.finditer(re.escape(title), text)
    return {offset for each in found for offset in range(*each.span())}
