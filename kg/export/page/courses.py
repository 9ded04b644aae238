"""Which course each note belongs to."""

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Ints
from kg.export.page.table import Table
from kg.notes.kinds import COURSE_TAGS
from kg.notes.names import has_tag


def course_heads(table: Table) -> Ints:
    """For each note in a course, and its tag, the node that stands for the course: its note, or else that tag."""
    head = np.full(table.count, NO_GROUP)
    is_course, is_lecture = table.nodes_of("course"), table.nodes_of("lecture")
    tag_of = _course_tags(table)
    note_of: dict[int, int] = {}
    for note, tag in tag_of.items():
        if is_course[note]:
            note_of.setdefault(tag, note)
    for note, tag in tag_of.items():
        head[note] = head[tag] = note_of.get(tag, tag)

    # With no tag to go by, a lecture belongs to a course note that links to it.
    source, target, _ = table.edges
    listed = table.edges.where(table.edges_of("link") & is_course[source] & is_lecture[target])
    for course, lecture in zip(listed.source.tolist(), listed.target.tolist(), strict=True):
        if head[lecture] == NO_GROUP:
            if head[course] == NO_GROUP:
                head[course] = course
            head[lecture] = head[course]
    return head


def _course_tags(table: Table) -> dict[int, int]:
    """Each note's deepest tag below a course root."""
    depth = {
        number: row.title.count("/")
        for number, row in enumerate(table.rows)
        if row.kind == "tag" and has_tag([row.title], COURSE_TAGS)
    }
    tagged = table.edges.where(table.edges_of("tagged") & np.isin(table.edges.target, list(depth)))
    tag_of: dict[int, int] = {}
    for note, tag in zip(tagged.source.tolist(), tagged.target.tolist(), strict=True):
        if depth[tag] > (depth[tag_of[note]] if note in tag_of else 0):
            tag_of[note] = tag
    return tag_of
