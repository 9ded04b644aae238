"""All that the finder needs of one note, as one fact in the cache."""

from typing import NamedTuple

from kg.knowledge.concepts.candidates import Offer, offer_of
from kg.knowledge.concepts.mentions import Stream, stream_of
from kg.notes.model import Content, Note


class Reading(NamedTuple):
    offer: Offer
    stream: Stream


def reading_of(note: Note, content: Content) -> Reading:
    return Reading(offer_of(note, content), stream_of(note, content))
