import pytest


@pytest.mark.parametrize(
    ("front_matter", "titles"),
    [
        ("place: 汉堡", ["汉堡"]),
        ("location: Grandma's farm", ["Grandma's farm"]),
        ("places: [lisbon, Nice]", ["Lisbon", "Nice"]),
        ("location: Portland, OR", ["Portland"]),
        ("location: 云南大理", ["云南", "大理"]),
        ("location: [35.01, 135.77]", []),
        ("location: 35.01°N 135.77°E", []),
        ("location: https://example.org/map", []),
        ('location: "{{place}}"', []),
        ('location: "[[Secret cabin]]"', []),
        ('location: "near [[Oslo]]"', []),
    ],
)
def test_front_matter(places, front_matter, titles):
    assert list(places({"a.md": f"---\n{front_matter}\n---\nText."})) == titles


def test_a_link_in_front_matter_names_a_place_note(places):
    found = places({"a.md": '---\ndate: 2020-01-01\nplace: "[[Cabin|home]]"\n---\n', "places/Cabin.md": ""})
    assert found["Cabin"].mentions == {"a.md": (3,)}


def test_a_name_from_front_matter_is_then_found_in_prose(places):
    found = places({"a.md": "---\nplace: 青石村\n---\n", "b.md": "又去了青石村。"})
    assert list(found["青石村"].mentions) == ["a.md", "b.md"]


@pytest.mark.parametrize(
    ("tags", "titles"),
    [
        ("#Writing/杭州", ["杭州"]),
        ("#travel/japan/new-york", ["Japan", "New York"]),
        ("#旅行/大理古城", ["大理"]),
        ("#汉堡", ["汉堡"]),
        ("#Writing/汉堡", ["汉堡"]),
        ("#Writing/Nice", ["Nice"]),
        ("#trips/reading", ["Reading"]),
        ("#travel #dali", ["Dali"]),
        ("#美食/汉堡", []),
        ("#欧几里得 #拉普拉斯", []),
        ("#旅行/欧几里得", ["欧几里得"]),
        ("#reading #mobile #java #phoenix #us", []),
        ("#Diary/Reading", []),
        ("#旅行/攻略", []),
    ],
)
def test_tags(places, tags, titles):
    found = places({"a.md": f"Text.\n\n{tags}"})
    assert sorted(found) == titles
    assert all(topic.mentions == {"a.md": (3,)} for topic in found.values())


def test_a_tag_does_not_make_every_use_of_the_word_a_place(places):
    found = places({"a.md": "#旅行/汉堡", "b.md": "吃了一个汉堡。", "c.md": "明天飞到汉堡。"})
    assert list(found["汉堡"].mentions) == ["a.md", "c.md"]
