"""Hide the titles of books, films and songs, whose places are not the writer's."""

import re
from collections.abc import Iterator

from kg.notes.markdown.scanner import MASK
from kg.notes.model import Content

_MARKED = re.compile(r"《[^《》\n]{1,80}》|[书片歌]名[:：].{1,80}")
_LINK_TO_A_CATALOGUE = re.compile(
    r"\[[^\[\]\n]{1,120}\]\(https?://(?:(?:movie|book|music)\.(?:douban|163|apple)|open\.spotify"
    r"|(?:www\.)?(?:imdb|letterboxd|goodreads))\.com/"
)
_KIND_OF_WORK = r"电影|影片|[日韩美英]剧|电视剧|纪录片|小说|专辑|\b(?:film|movie|novel|album|song|series)\b"
_QUOTED = r"[\"“「『][^\"”」』\n]{1,40}[\"”」』]"
_CALLED_A_WORK = re.compile(rf"(?:{_KIND_OF_WORK})(?:叫做?| called|[:：,])? ?{_QUOTED}")
# Front matter that makes a note's own title that of a work.
_PROPERTY = re.compile(
    r"^(?:(?:isbn|imdb|douban|director|导演)\w*:|(?:type|category): *[\"'\[]*(?:book|movie|film|album)s?\b)",
    re.IGNORECASE | re.MULTILINE,
)


def without_works(text: str, title: str, content: Content) -> str:
    """Mask them in a text that starts with the note's prose."""
    if _PROPERTY.search(content.text, 0, content.body_start):
        text = text.replace(title, MASK * len(title))
    pieces: list[str] = []
    done = 0
    for start, end in sorted(_titles(text, content)):
        if end > done:
            start = max(start, done)
            pieces += text[done:start], MASK * (end - start)
            done = end
    return "".join((*pieces, text[done:]))


def _titles(text: str, content: Content) -> Iterator[tuple[int, int]]:
    for pattern, source in ((_MARKED, text), (_CALLED_A_WORK, text), (_LINK_TO_A_CATALOGUE, content.text)):
        yield from (title.span() for title in pattern.finditer(source))
