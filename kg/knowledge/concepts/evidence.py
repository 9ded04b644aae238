"""Decide which headed, defined and bold phrases are terms, from how the notes use them."""

from collections import Counter
from collections.abc import Collection, Mapping

from kg.knowledge.concepts.candidates import HEADED, LISTED
from kg.knowledge.concepts.definitions import DEFINED, DESCRIBED, LABELLED, STRESSED
from kg.knowledge.concepts.mentions import Matcher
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
_USES_THAT_DWELL = 3


class _Evidence:
    def __init__(self, text: str, doubt: int) -> None:
        self.text, self.doubt = text, doubt
        self.roles: list[str] = []
        self.discussed = 0
        """How many notes introduce it and go on to use it. A section seldom repeats a heading like `Outlook`."""
        self.users = 0
        """How many notes use it without heading or defining it."""
        self.is_dwelt_on = False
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

    def is_enough(self, notes: int) -> bool:
        if self.users <= (notes > _MANY_NOTES) or self.is_template(notes):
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
        return score >= _ENOUGH + self.doubt + is_everyday + (notes > _MANY_NOTES)


def used_terms(readings: Mapping[int, Reading], known: Mapping[str, str], barred: Collection[str]) -> list[Concept]:
    """Return a concept for each phrase, beyond the known names, that one note introduces and another uses."""
    evidence = {
        key: found
        for key, found in _gather(readings).items()
        # A name in small letters is no second concept beside its abbreviation.
        if key not in barred and key not in known and key.upper() not in known
    }
    matcher = Matcher({**{key: found.text for key, found in evidence.items()}, **known})
    users: Counter[str] = Counter()
    dwelt_on: set[str] = set()
    for reading in readings.values():
        uses = Counter(matcher.keys_in(reading.stream))
        dwelt_on.update(key for key, count in uses.items() if count >= _USES_THAT_DWELL)
        for key, _, role, _, _ in reading.offer.candidates:
            if key in evidence:
                evidence[key].discussed += role != STRESSED and uses.pop(key, 0) > 1
        users.update(uses.keys())
    for key, found in evidence.items():
        # Notes that set it in bold all use it, but one of them stands as the note that introduces it.
        found.users = users[key] - (set(found.roles) == {STRESSED})
        found.is_dwelt_on = key in dwelt_on
        found.discussed += found.roles.count(STRESSED) > 1
    return [
        Concept((Name(key, found.text, form_of(found.text)),))
        for key, found in evidence.items()
        if found.is_enough(len(readings)) and not is_place_name(found.text)
    ]


def _gather(readings: Mapping[int, Reading]) -> dict[str, _Evidence]:
    evidence: dict[str, _Evidence] = {}
    for reading in readings.values():
        for key, text, role, _, doubt in reading.offer.candidates:
            found = evidence.get(key) or evidence.setdefault(key, _Evidence(text, doubt))
            found.roles.append(role)
            found.doubt = min(found.doubt, doubt)
            if len(text) < len(found.text):
                found.text = text
    return evidence
