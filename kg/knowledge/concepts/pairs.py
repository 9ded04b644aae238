"""The fact behind both the finder and the thesaurus: the pairs of names that one note gives."""

from kg.knowledge.concepts.bilingual import bilingual_pairs
from kg.knowledge.concepts.doubts import clashes, is_literal
from kg.knowledge.concepts.glosses import gloss_pairs
from kg.knowledge.concepts.headings import bare, has_title_of_its_own
from kg.knowledge.concepts.model import SHORT, Pair
from kg.notes.model import Content, Note


def pairs_in(note: Note, content: Content) -> tuple[Pair, ...] | None:
    pairs = list(gloss_pairs(content.prose, content.first_line))
    if note.kind in ("diary", "place"):
        # What a traveller glosses with capitals is a sight, a dish or a friend.
        pairs = [pair for pair in pairs if pair.first.text.islower()]
    else:
        if note.title.endswith((")", "）")) and has_title_of_its_own(note, content):
            pairs += gloss_pairs(bare(note.title), content.first_line)
        pairs += bilingual_pairs(note, content)
        heading_numbers = {section.line for section in content.sections} if pairs else set()
        pairs = [pair._replace(heads=True) if pair.line in heading_numbers else pair for pair in pairs]
    distinct: dict[tuple[str, str], Pair] = {}
    for pair in sorted(pairs, key=lambda each: each.line):
        if pair.first.key != pair.second.key and not _names_a_place(pair):
            earliest = distinct.setdefault(keys := (pair.first.key, pair.second.key), pair)
            if earliest.doubtful and not pair.doubtful:
                distinct[keys] = earliest._replace(doubtful=False)
    return tuple(map(_checked, distinct.values())) or None


def _checked(pair: Pair) -> Pair:
    return pair._replace(clashes=clashes(pair.first, pair.second), literal=is_literal(pair.first, pair.second))


def _names_a_place(pair: Pair) -> bool:
    if pair.first.text.islower() or pair.first.form == SHORT:
        return False
    from kg.knowledge.places.gazetteer import is_place_name

    return is_place_name(pair.first.text)  # Beside a name that is no place, it says where from: 拿破仑（France）.
