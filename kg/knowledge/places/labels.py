"""The places that a note's front matter and tags name."""

import re
from collections.abc import Iterator

from kg.knowledge.places.gazetteer import STRAY, SURE, WORD, find, is_place_name, place_key, split_address
from kg.knowledge.places.sightings import BARE, DECLARED, HINTED, LOCATED, TRAVELLED, Sighting, sighting
from kg.notes.kinds import Filing
from kg.notes.markdown.source import LONGEST_NAME
from kg.notes.model import Content, Note
from kg.notes.settings import Rules

_TRAVEL_TAG = re.compile(
    r"travel\w*|trips?|places?|locations?|city|cities|country|countries|holidays?|vacations?"
    r"|旅[行游途]|游记|出[行游差]|地[点方]|城市|足迹"
)
_TRAVEL_WORD = re.compile(r"\b(?:travel(?:s|ling|ing)?|trips?|itinerary|vacations?)\b|旅[行游途]|游记|出游|自由行|日游")
# Coordinates, addresses on the web or the disk, template fields, flags, and the `OR` of `Portland, OR`.
_NOT_A_NAME = re.compile(
    r"[\W\d_NSEW]*$|(?i:(?:lat|lng|lon)\w*\W|geo:|www\.|(?:true|false|yes|no|none|unknown|tbd|n/a)$)"
    r"|\w+://|[/~.]|[A-Z]:\\|.*(?:\{\{|<%|%%|<!--)|[A-Z]{2}(?: \d+)?$"
)
_PROPERTY = re.compile(r"^(?:- )?[\"']?(?:places?|location)[\"' ]*:", re.IGNORECASE | re.MULTILINE)


def is_about_travel(note: Note) -> bool:
    """Tell whether a note's tags, folders or title say so."""
    return bool(_TRAVEL_WORD.search(place_key(" ".join((note.path, note.title, *note.tags)))))


def tag_levels(note: Note, content: Content) -> Iterator[tuple[str, list[str], int]]:
    """Yield each level of each tag, with the levels above it and its line."""
    for tag, line in zip(note.tags, content.tag_lines, strict=True):
        levels = tag.split("/")
        yield from ((level, levels[:depth], line) for depth, level in enumerate(levels))


def front_matter_sightings(note: Note, content: Content) -> Iterator[Sighting]:
    if not note.places:
        return
    front = content.text[: content.body_start]
    opening = _PROPERTY.search(front)
    line = content.first_line + front.count("\n", 0, opening.start() if opening else 0)
    for value in note.places:
        is_link = "](" in value or "[[" in value
        name = (
            re.split(r"[|#\]]", value.partition("[")[2].lstrip("["))[0].rpartition("/")[2]
            if is_link
            else value.lstrip("#")
        )
        key = place_key(name)
        if len(name) <= LONGEST_NAME and (is_place_name(name) or not _NOT_A_NAME.match(name)):
            yield sighting(key, name, line, DECLARED)._replace(is_link=is_link)


def tag_sightings(note: Note, content: Content) -> Iterator[Sighting]:
    is_travel = any(_TRAVEL_TAG.fullmatch(place_key(tag)) for tag in note.tags)
    for level, above, line in tag_levels(note, content):
        key = place_key(level)
        for part in split_address(key):
            entry = find(part)
            if entry and (len(part) > 2 or not part.isascii() or level.isupper()):
                evidence = _tag_evidence(level, entry.grade, above, note.kind == "diary", is_travel)
                yield sighting(part, level if part == key else part, line, evidence)


def _tag_evidence(level: str, grade: str, above: list[str], is_diary: bool, is_travel: bool) -> int:
    if grade == SURE or any(_TRAVEL_TAG.fullmatch(place_key(each)) or is_place_name(each) for each in above):
        return DECLARED
    if not level.isascii() and grade != STRAY:
        return DECLARED if not above or any(map(_is_diary_tag, above)) else HINTED  # Unlike #美食/汉堡.
    if grade == WORD:
        # #Diary/Nice is a place; #nice and #Diary/Reading are not.
        return DECLARED if any(map(_is_diary_tag, above)) and level.istitle() and not level.endswith("ing") else BARE
    if any(map(_is_diary_tag, above)) or is_travel:
        return TRAVELLED
    return LOCATED if is_diary else HINTED


def _is_diary_tag(level: str) -> bool:
    return Filing("", [level]).is_diary(Rules())
