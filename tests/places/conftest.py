import pytest

from kg.cache.session import with_session
from kg.knowledge.places.finder import find_places
from kg.knowledge.topics import Corpus
from kg.system.workers import Workers


@pytest.fixture
def in_session(make_vault, tmp_path):
    """Write these files into the test's vault, and run some work on its cache."""

    def run(files, work):
        make_vault(files)
        return with_session(tmp_path / "vault", Workers(1), work)

    return run


@pytest.fixture
def places(in_session):
    """Return `{title: topic}`, with paths for keys. Notes that are left out and are places become guests."""

    def find(files, leave_out=()):
        def work(session):
            notes = session.cache.notes()
            selected = {key: note for key, note in notes.items() if note.path not in leave_out}
            guests = {key: note for key, note in notes.items() if key not in selected and note.kind == "place"}
            return {
                topic.title: topic._replace(
                    note=topic.note and notes[topic.note].path,
                    mentions={notes[key].id: lines for key, lines in topic.mentions.items()},
                )
                for topic in find_places(Corpus(session.cache, session.settings, selected, guests))
            }

        return in_session(files, work)

    return find
