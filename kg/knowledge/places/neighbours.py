"""Let the other names in a note vouch for a name."""

import re

from kg.knowledge.places.gazetteer import MINOR, SURE, WORD
from kg.knowledge.places.sightings import AGAINST, BARE, LOCATED, MODIFIER, NAMESAKE, PERSONAL, TRAVELLED, Sighting

_LEGS_OF_A_JOURNEY = 2
_END_OF_ADDRESS = re.compile(r"(?! (?!(?:and|at|for|in|on|to|with)\b)[a-z])")
_LIST_MARK = re.compile(r" ?(?:[,、/&+→~–—·•・-]+>?|=>|,? ?(?:and|or|to|then)|[和与及到至]|) ?")


def vouched(text: str, found: list[Sighting]) -> list[Sighting]:
    """Return the sightings, which are in the order of the text, with the evidence that they give each other."""
    if sum(seen.evidence == TRAVELLED for seen in found) >= _LEGS_OF_A_JOURNEY:
        # In the story of a journey, what a name modifies is mostly in the place: 丽江客栈.
        found = [_raised(seen, BARE) if seen.evidence == MODIFIER else seen for seen in found]
    for index in range(len(found) - 1):
        found[index : index + 2] = _side_by_side(text, found[index], found[index + 1])
    return found


def _side_by_side(text: str, left: Sighting, right: Sighting) -> tuple[Sighting, Sighting]:
    """`Nice, France`, `云南大理`, `from Margate to Ramsgate`."""
    gap, both = text[left.start + len(left.written) : right.start], (left.evidence, right.evidence)
    are_alternatives = gap == "/" and NAMESAKE in both  # TCP Tahoe/Reno
    if AGAINST in both or are_alternatives or not _LIST_MARK.fullmatch(gap):
        return left, right
    is_route = gap == " to " and left.grade == right.grade == MINOR
    is_institution = not gap and right.evidence == NAMESAKE and right.grade != SURE  # 美国布罗德研究所
    if (left.grade == SURE or left.evidence >= TRAVELLED or is_route) and not is_institution:
        is_leg = gap == " to " and right.grade == WORD
        right = _raised(right, TRAVELLED if not gap or is_leg else LOCATED)
    if (right.grade == SURE and gap) or is_route:
        is_address = gap == ", " and _END_OF_ADDRESS.match(text, right.start + len(right.written))
        left = _raised(left, TRAVELLED if is_address else LOCATED)
    elif not gap and left.evidence in (NAMESAKE, MODIFIER):
        left = _raised(left, BARE)  # What it modifies is a place.
    return left, right


def _raised(seen: Sighting, evidence: int) -> Sighting:
    return seen if seen.evidence == PERSONAL else seen._replace(evidence=max(seen.evidence, evidence))
