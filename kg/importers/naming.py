"""Give a title to each note that has none."""

import re
from collections.abc import Sequence

from kg.importers.link_names import names_from_links
from kg.importers.merged.rows import plain_line
from kg.importers.model import Draft
from kg.notes.kinds import COURSE_TAGS
from kg.notes.names import has_tag
from kg.notes.scaffolding import is_scaffolding, without_number
from kg.text.words import is_cjk

_WIDEST_NAME = 48
_SENTENCE_END = re.compile(r"[。！？]|(?<=[^\W\d]{3})[.!?](?: |$)")
_LOOSE_ENDS = " >#-•,，、:：;；"


def with_titles(drafts: Sequence[Draft]) -> list[Draft]:
    linked = names_from_links(drafts)
    return [
        draft._replace(title=draft.title or linked.get(index) or _own_name(draft)) for index, draft in enumerate(drafts)
    ]


def _own_name(draft: Draft) -> str:
    headings = [without_number(each) for each in draft.headings if not is_scaffolding(each)]
    lines = [without_number(plain_line(line).strip(_LOOSE_ENDS)) for line in draft.opening]
    words = [_first_words(line) for line in lines if not is_scaffolding(line)]
    # A lecture is known by its sections, anything else by how it begins.
    names = headings + words if has_tag(draft.tags, COURSE_TAGS) else words + headings
    return next(filter(None, [*names, *map(_first_words, lines)]), "Untitled")


def _first_words(line: str) -> str:
    sentence = _SENTENCE_END.split(line, 1)[0]
    width = 0
    for end, character in enumerate(sentence):
        width += 2 if is_cjk(character) else 1
        if width > _WIDEST_NAME:
            whole_words = re.sub(r"(?<=\W)[A-Za-z0-9]*$", "", sentence[: end + 1])
            return whole_words[:end].strip(_LOOSE_ENDS)
    return sentence.strip(_LOOSE_ENDS)
