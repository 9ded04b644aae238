"""What the page shows before the reader asks for more."""

import numpy as np

from kg.export.layout.arrays import NO_GROUP, Flags, Floats, Links, totals
from kg.export.page.groups import Groups
from kg.export.page.table import Row, Table
from kg.notes.node_kinds import TOPIC_KINDS, WRITING_KINDS
from kg.text.folding import fold
from kg.text.words import is_cjk, words

_ONE_WORD_CONCEPT = 0.45


def opening_view(table: Table, groups: Groups) -> Flags:
    """Every note, with the concepts, places and tags that join the notes best."""
    is_note = table.nodes_of(*WRITING_KINDS) | table.written
    uses = table.edges.where(is_note[table.edges.source])
    users = np.bincount(uses.summed().target, minlength=table.count)
    score = _joining_power(uses, groups, table.count) * [_specificity(row) for row in table.rows]
    shown = is_note | table.nodes_of("missing")
    notes = int(is_note.sum())

    joins = (table.nodes_of(*TOPIC_KINDS) & (users > 1)) | table.nodes_of("place")
    shown |= _best(joins, score, int(np.interp(notes, [20, 60, 1000], [20, 32, 60])))

    # A course's tag would only repeat the course's note, and the colour.
    in_course = np.isin(groups.of_node, groups.of_node[groups.leads & table.nodes_of("course")])
    telling = table.nodes_of("tag") & (users > 1) & ~table.catch_all_tags()
    shown |= _best(telling & ~in_course, score, 0 if in_course.any() else 12) | (groups.leads & telling)
    return shown if shown.any() else ~shown


def _specificity(row: Row) -> float:
    """`Average` joins more notes than `Central limit theorem` does, and tells a reader less."""
    is_one_word = len(words(fold(row.title))) <= (2 if is_cjk(row.title[:1]) else 1)
    return _ONE_WORD_CONCEPT if row.kind == "concept" and is_one_word else 1.0


def _joining_power(uses: Links, groups: Groups, count: int) -> Floats:
    """High for what many notes dwell on, and higher when those notes are in different groups."""
    by_group = Links(uses.target, groups.of_node[uses.source] - NO_GROUP, np.log1p(uses.weight)).summed()
    return totals(by_group.source, np.sqrt(by_group.weight), count)


def _best(candidates: Flags, score: Floats, limit: int) -> Flags:
    ranked = np.flatnonzero(candidates)[np.argsort(-score[candidates], kind="stable")]
    return np.isin(np.arange(len(candidates)), ranked[:limit])
