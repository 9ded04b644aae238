import random

import pytest

from kg.knowledge.places.lookup import notes_naming_place, place_names


@pytest.fixture
def names(in_session):
    return lambda name, files: in_session(files, lambda session: place_names(session.cache, session.settings, name))


def test_a_name_gives_the_others(names):
    assert names("東京", {"a.md": ""}) == names("tokyo", {}) == ("Tokyo", "东京")
    assert "Xian" in names("西安市", {})


@pytest.mark.parametrize(
    "name", ["Reading", "Nice", "汉堡", "us", "Wilson", "central limit theorem", "", "C++", "\ud800"]
)
def test_other_words_give_none(names, name):
    assert names(name, {"a.md": "Nice reading."}) == ()


def test_the_vault_makes_and_unmakes_places(names):
    assert names("汉堡", {"a.md": "#旅行/汉堡"}) == ("Hamburg", "汉堡")
    assert names("nice", {"places/Nice.md": "---\naliases: [Nizza]\n---\n"}) == ("Nice", "Nizza", "尼斯")
    assert names("东京", {"kg.yaml": "places:\n  remove: [Tokyo]\n"}) == ()


def test_search_finds_the_place_and_not_the_marble(make_vault):
    vault = make_vault(
        {"a.md": "去了大理。", "b.md": "大理石很硬。", "c.md": "We stayed in Dali.", "places/大理.md": ""}
    )
    for query in ("Dali", "place:Dali", "place:大理"):
        assert {hit.path for hit in vault.search(query).hits} == {"a.md", "c.md", "places/大理.md"}


def test_search_agrees_with_the_graph(places, in_session):
    generator = random.Random(4)
    phrases = [
        "去了汉堡。",
        "吃汉堡。",
        "#旅行/汉堡",
        "Tokyo.",
        "《东京》",
        "to Florence.",
        "the Shed.",
        "魔都。",
        "Rome, Oslo.",
    ]
    files = {f"{index}.md": "\n\n".join(generator.sample(phrases, 3)) for index in range(30)}
    found = places({**files, "places/Shed.md": "", "kg.yaml": "places:\n  merge: [[上海, 魔都]]\n"})
    assert len(found) >= 6

    def paths_naming(name):
        def work(session):
            notes = session.cache.notes()
            return {notes[key].path for key in notes_naming_place(session.cache, session.settings, name, notes)}

        return in_session({}, work)

    for topic in found.values():
        for name in (topic.title, *topic.aliases):
            assert paths_naming(name) == {*topic.mentions, topic.note} - {None}
