"""Decide which headed, defined and bold phrases are terms, from how the other notes use them."""

from collections import Counter
from collections.abc import Collection, Mapping

from kg.knowledge.concepts.candidates import HEADED, LISTED
from kg.knowledge.concepts.definitions import DEFINED, LABELLED, STRESSED
from kg.knowledge.concepts.mentions import Matcher
from kg.knowledge.concepts.merging import TEMPLATE_NOTES
from kg.knowledge.concepts.model import Concept, Name, form_of
from kg.knowledge.concepts.reading import Reading
from kg.knowledge.places.gazetteer import is_place_name

_WEIGHTS = {DEFINED: 3, HEADED: 2, LISTED: 2, LABELLED: 1, STRESSED: 1}
_ENOUGH = 2
_ENOUGH_FOR_PLAIN_WORDS = 3
_FEW_NOTES = 100
_EVERYWHERE = 0.3


class _Evidence:
    def __init__(self, text: str, is_plain: bool) -> None:
        self.text, self.is_plain = text, is_plain
        self.roles: list[str] = []

    def is_enough(self, users: int, notes: int) -> bool:
        """Judge a phrase that so many other notes use, out of so many."""
        roles = set(self.roles)
        as_heading = sum(role in (HEADED, LABELLED) for role in self.roles)
        if as_heading >= TEMPLATE_NOTES and 2 * as_heading > users:
            return False
        if notes > _FEW_NOTES and users > _EVERYWHERE * notes:
            return False
        weight = sum(_WEIGHTS[role] for role in roles)
        return weight >= (_ENOUGH_FOR_PLAIN_WORDS if self.is_plain else _ENOUGH)


def used_terms(readings: Mapping[int, Reading], known: Mapping[str, str], barred: Collection[str]) -> list[Concept]:
    """Return a concept for each phrase, beyond the known names, that one note introduces and another uses."""
    evidence: dict[str, _Evidence] = {}
    for reading in readings.values():
        for key, text, role, _, is_plain in reading.offer.candidates:
            if key not in known and key not in barred:
                if key not in evidence:
                    evidence[key] = _Evidence(text, is_plain)
                found = evidence[key]
                found.roles.append(role)
                if len(text) < len(found.text):
                    found.text = text
    hopeful = {key: found.text for key, found in evidence.items() if set(found.roles) not in ({STRESSED}, {LABELLED})}
    matcher = Matcher({**hopeful, **known})
    users: Counter[str] = Counter()
    for reading in readings.values():
        headed = {key for key, _, role, _, _ in reading.offer.candidates if role != STRESSED}
        users.update(matcher.keys_in(reading.stream) - headed)
    return [
        Concept((Name(key, text, form_of(text)),))
        for key, text in hopeful.items()
        if users[key] and evidence[key].is_enough(users[key], len(readings)) and not is_place_name(text)
    ]
