"""The fact behind both the finder and the thesaurus: the pairs of names that one note gives."""

from zlib import crc32

from kg.knowledge.concepts.bilingual import bilingual_pairs
from kg.knowledge.concepts.doubts import clashes, is_literal
from kg.knowledge.concepts.glosses import gloss_pairs
from kg.knowledge.concepts.headings import bare, has_title_of_its_own
from kg.knowledge.concepts.model import SHORT, Pair
from kg.notes.model import Content, Note

_LETTERS_OF_A_SENTENCE = 20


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
    if not distinct:
        return None
    lines = dict(enumerate(content.prose.split("\n"), content.first_line))
    return tuple(_checked(pair, lines.get(pair.line, "").strip()) for pair in distinct.values())


def _checked(pair: Pair, line: str) -> Pair:
    names = pair.first, pair.second
    says_more = not pair.heads and len(line) > sum(len(name.text) for name in names) + _LETTERS_OF_A_SENTENCE
    passage = crc32(line.encode(errors="replace")) if says_more else 0
    return pair._replace(clashes=clashes(*names), literal=is_literal(*names), passage=passage)


def _names_a_place(pair: Pair) -> bool:
    if pair.first.text.islower() or pair.first.form == SHORT:
        return False
    from kg.knowledge.places.gazetteer import is_place_name

    return is_place_name(pair.first.text)  # Beside a name that is no place, it says where from: 拿破仑（France）.
