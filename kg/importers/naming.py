"""Give a title to each note that has none."""

from collections.abc import Sequence

from kg.importers.datelines import without_stamp
from kg.importers.first_words import LOOSE_ENDS, first_words
from kg.importers.link_names import names_from_links
from kg.importers.merged.rows import plain_line
from kg.importers.model import Draft
from kg.notes.kinds import COURSE_TAGS
from kg.notes.names import has_tag
from kg.notes.scaffolding import is_scaffolding, without_number


def with_titles(drafts: Sequence[Draft]) -> list[Draft]:
    linked = names_from_links(drafts)
    return [
        draft._replace(title=draft.title or linked.get(index) or _own_name(draft)) for index, draft in enumerate(drafts)
    ]


def _own_name(draft: Draft) -> str:
    headings = [without_number(each) for each in draft.headings if not is_scaffolding(each)]
    lines = [without_number(without_stamp(plain_line(line)).strip(LOOSE_ENDS)) for line in draft.opening]
    words = [first_words(line) for line in lines if not is_scaffolding(line)]
    # A lecture is known by its sections, anything else by how it begins.
    names = headings + words if has_tag(draft.tags, COURSE_TAGS) else words + headings
    return next(filter(None, [*names, *map(first_words, [*lines, *draft.opening])]), "Untitled")
