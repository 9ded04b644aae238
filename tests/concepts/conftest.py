import pytest

from kg.cache.session import with_session
from kg.knowledge.concepts.finder import find_concepts
from kg.knowledge.concepts.thesaurus import concept_names
from kg.knowledge.topics import Corpus
from kg.system.workers import Workers


@pytest.fixture
def topics(make_vault):
    """Write the files and find the concepts of all but `left_out`, by title, with paths in place of keys."""

    def find(files, left_out=()):
        def work(session):
            notes = session.cache.notes()
            selected = {key: note for key, note in notes.items() if note.path not in left_out}
            guests = {
                key: notes[key] for key in notes if key not in selected and notes[key].kind in ("concept", "place")
            }
            return {
                topic.title: topic._replace(
                    note=topic.note and notes[topic.note].path,
                    mentions={notes[key].path: lines for key, lines in topic.mentions.items()},
                    introduced=topic.introduced and (notes[topic.introduced[0]].path, topic.introduced[1]),
                )
                for topic in find_concepts(Corpus(session.cache, session.settings, selected, guests))
            }

        return with_session(make_vault(files).root, Workers(), work)

    return find


@pytest.fixture
def names(topics):
    """The names of each concept in these texts or files, as sets."""

    def find(*texts, **files):
        found = topics({**{f"{number}.md": text for number, text in enumerate(texts)}, **files})
        return [{topic.title, *topic.aliases} for topic in found.values()]

    return find


@pytest.fixture
def look_up(make_vault):
    """Write the files and ask the thesaurus for a name."""

    def ask(files, name):
        return with_session(make_vault(files).root, Workers(), lambda s: concept_names(s.cache, s.settings, name))

    return ask
