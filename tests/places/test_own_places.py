"""Place notes, kg.yaml, and what notes that are left out may change."""

import random


def test_a_place_note_is_the_place_under_all_its_names(places):
    files = {
        "places/成都.md": "---\naliases: [蓉城]\n---\n成都",
        "a.md": "回到蓉城。",
        "b.md": "Chengdu",
        "places/Shed.md": "",
    }
    found = places(files)
    assert list(found) == ["Shed", "成都"]
    assert found["成都"][2:5] == (("蓉城", "Chengdu"), "places/成都.md", {"a.md": (1,), "b.md": (1,)})


def test_a_qualified_title_still_stands_for_its_place(places):
    found = places({"places/Kyoto, Japan.md": "", "a.md": "去了京都"})
    assert list(found["Kyoto, Japan"].mentions) == ["a.md"]
    assert "京都" not in found


def test_own_names_are_whole_words_that_keep_their_capital(places):
    found = places({"places/Home.md": "", "a.md": "Back at Home.", "b.md": "Homework at home.", "c.md": "#home"})
    assert list(found["Home"].mentions) == ["a.md", "c.md"]


def test_the_longer_of_two_names_wins(places):
    assert list(places({"places/西湖书店.md": "", "a.md": "在西湖书店坐了一天"})) == ["西湖书店"]


def test_a_note_named_by_an_everyday_word_needs_a_cue(places):
    found = places({"places/Nice.md": "", "a.md": "Nice weather.", "b.md": "It rains in Nice."})
    assert list(found["Nice"].mentions) == ["b.md"]


def test_of_two_notes_with_one_name_the_one_so_titled_gets_its_mentions(places):
    found = places({"places/Cafe.md": "---\naliases: [Oslo]\n---\n", "places/Oslo.md": "", "a.md": "Oslo"})
    assert (found["Cafe"].mentions, found["Oslo"].mentions) == ({}, {"a.md": (1,)})


def test_kg_yaml_adds_merges_and_removes(places):
    config = (
        "places:\n  add: [[外婆家, Granny's], 汉堡, Unvisited]\n  merge: [[上海, 魔都, Pudong]]\n  remove: [Tokyo]\n"
    )
    found = places({"kg.yaml": config, "a.md": "外婆家里有汉堡。东京。", "b.md": "Granny's\n魔都很大\n浦东\n#Tokyo"})
    assert {title: topic.mentions for title, topic in found.items()} == {
        "外婆家": {"a.md": (1,), "b.md": (1,)},
        "汉堡": {"a.md": (1,)},
        "上海": {"b.md": (2, 3)},
    }
    assert {"魔都", "Shanghai", "Pudong", "浦东"} <= set(found["上海"].aliases)


def test_edits_are_picked_up(places):
    assert places({"places/Shed.md": "", "a.md": "In the Shed."})["Shed"].mentions == {"a.md": (1,)}
    assert places({"a.md": "The Barn.", "b.md": "\nThe Shed."})["Shed"].mentions == {"b.md": (2,)}
    assert places({"places/Barn.md": ""})["Barn"].mentions == {"a.md": (1,)}


def test_a_guest_joins_only_when_named(places):
    files = {"places/Shed.md": "Near Oslo.", "places/Barn.md": "", "a.md": "In the Shed."}
    found = places(files, leave_out=["places/Shed.md", "places/Barn.md"])
    assert [(topic.title, topic.note) for topic in found.values()] == [("Shed", "places/Shed.md")]


def test_a_link_in_a_title_names_no_place(places):
    assert places({"a.md": "# Back in [[Oslo]]\n", "b.md": '---\ntitle: "In [[Oslo]]"\n---\n'}) == {}


def test_notes_that_are_left_out_change_nothing(places):
    generator = random.Random(3)
    phrases = ["去了汉堡。", "in Nice.", "Tokyo.", "东京。", "to Florence.", "in Shed.", "去青石村。", "Rome and Oslo."]
    labels = ["#旅行/汉堡", "#trips/Nice", "#trips/Florence", "---\nplace: 青石村\n---", "---\nplace: Shed\n---"]
    selected = {f"{index}.md": "\n".join(generator.sample(phrases, 3)) for index in range(8)}
    expected = list(places(selected).items())
    assert expected
    for _ in range(8):
        hidden = {
            "hidden.md": "\n".join([generator.choice(labels), *generator.choices(phrases, k=9)]),
            "places/Unnamed.md": "\n".join(generator.choices(phrases, k=3)),
        }
        places(hidden)  # Leaves what it learnt of the whole vault in the cache.
        assert list(places({}, leave_out=hidden).items()) == expected
