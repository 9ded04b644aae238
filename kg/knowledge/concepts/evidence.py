"""Decide which headed, defined and bold phrases are terms, from how the notes use them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kg.knowledge.concepts.candidates import HEADED, LISTED
from kg.knowledge.concepts.definitions import DEFINED, DESCRIBED, LABELLED, STRESSED
from kg.knowledge.concepts.mentions import USES_THAT_DWELL, Uses
from kg.knowledge.concepts.merging import TEMPLATE_NOTES, TEMPLATE_NOTES_IN_DOUBT
from kg.knowledge.concepts.model import CHINESE, FEW_NOTES, Concept, Name, form_of
from kg.knowledge.concepts.reading import Reading
from kg.knowledge.places.gazetteer import is_place_name

_WEIGHTS = {DEFINED: 3, HEADED: 2, LISTED: 2, DESCRIBED: 1, LABELLED: 1, STRESSED: 1}
_ENOUGH = 2
# The more notes there are, the likelier it is that one uses a phrase by chance.
_A_HANDFUL_OF_NOTES = 15
_MANY_NOTES = 1000
_SHARE_OF_BOILERPLATE = 0.3
_USERS_OF_EVERYDAY_PHRASE = 20


@dataclass
class Evidence:
    text: str
    doubt: int
    commonness: int
    roles: dict[int, str] = field(default_factory=dict)
    """How each note introduces it."""


class _Case:
    def __init__(self, found: Evidence, uses: Mapping[int, int]) -> None:
        self.text, self.doubt = found.text, found.doubt
        self.roles = list(found.roles.values())
        own = [uses[note] for note, role in found.roles.items() if role != STRESSED and note in uses]
        self.discussed = sum(count > 1 for count in own) + (self.roles.count(STRESSED) > 1)
        """How many notes introduce it and go on to use it. A section seldom repeats a heading like `Outlook`."""
        # Notes that set it in bold all use it, but one of them stands as the note that introduces it.
        self.users = len(uses) - len(own) - (set(self.roles) == {STRESSED})
        """How many notes use it without heading or defining it."""
        self.is_dwelt_on = max(uses.values()) >= USES_THAT_DWELL
        """Whether some note comes back to it, as notes do to their terms and seldom to a turn of phrase."""

    def weight(self) -> int:
        """Each way of introducing it counts once."""
        return sum({_WEIGHTS[role] for role in self.roles})

    def is_template(self, notes: int) -> bool:
        silent = len(self.roles) - self.roles.count(STRESSED) - self.discussed
        least = TEMPLATE_NOTES_IN_DOUBT if self.doubt or 2 * silent > notes else TEMPLATE_NOTES
        return silent >= least and silent > self.discussed and 2 * silent > self.users

    def is_turn_of_phrase(self) -> bool:
        is_one_word = len(self.text) <= 3 if form_of(self.text) == CHINESE else " " not in self.text
        is_introduced = DEFINED in self.roles or (HEADED in self.roles and not self.doubt)
        return not (is_one_word or is_introduced or self.is_dwelt_on)

    def is_enough(self, notes: int, is_crowded: bool) -> bool:
        if self.users <= is_crowded or self.is_template(notes):
            return False
        score = self.weight() + bool(self.discussed)
        if notes <= FEW_NOTES:
            is_glossary_entry = LABELLED in self.roles and not self.doubt and notes <= _A_HANDFUL_OF_NOTES
            is_explained = DESCRIBED in self.roles or is_glossary_entry
            return score + is_explained >= _ENOUGH + self.doubt // 2
        if set(self.roles) == {DESCRIBED}:
            return False  # Among many notes, most such sentences are remarks.
        if self.is_turn_of_phrase():
            return False
        if self.users > _SHARE_OF_BOILERPLATE * notes:
            return False
        is_everyday = self.doubt > 0 and self.users > _USERS_OF_EVERYDAY_PHRASE * len(self.roles)
        return score >= _ENOUGH + self.doubt + is_everyday + is_crowded


def offered_terms(
    readings: Mapping[int, Reading], known: Collection[str], barred: Collection[str]
) -> dict[str, Evidence]:
    """Return, by key, each phrase beyond the known names that a note introduces."""
    evidence: dict[str, Evidence] = {}
    for note, reading in readings.items():
        for key, text, role, _, doubt, commonness in reading.offer.candidates:
            # A name in small letters is no second concept beside its abbreviation.
            if key not in barred and key not in known and key.upper() not in known:
                found = evidence.get(key) or evidence.setdefault(key, Evidence(text, doubt, commonness))
                found.roles[note] = role
                found.doubt = min(found.doubt, doubt)
                if len(text) < len(found.text):
                    found.text = text
    return evidence


def used_terms(offered: Mapping[str, Evidence], uses: Uses, readings: Mapping[int, Reading]) -> list[Concept]:
    """Return a concept for each offered phrase that the notes' use of it bears out."""
    # Notes in Chinese raise another bar: see `standing`.
    is_crowded = sum(not reading.offer.is_in_chinese for reading in readings.values()) > _MANY_NOTES
    return [
        Concept((Name(key, found.text, form_of(found.text), commonness=found.commonness),))
        for key, found in offered.items()
        if key in uses
        and _Case(found, uses[key]).is_enough(len(readings), is_crowded)
        and not is_place_name(found.text)
    ]
