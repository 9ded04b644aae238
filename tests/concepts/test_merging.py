"""One concept is one node, and a doubtful name joins nothing."""

import pytest


def test_names_from_several_notes_add_up(names):
    found = names(
        "## Maximum likelihood estimation 极大似然估计", "用最大似然估计（maximum likelihood estimation, MLE）。"
    )
    assert found == [{"Maximum likelihood estimation", "极大似然估计", "最大似然估计", "MLE"}]


def test_an_ambiguous_abbreviation_merges_nothing(names, look_up):
    found = names("Take a confidence interval (CI).", "We run continuous integration (CI).", "## CI\n\nCI again.")
    assert found == [{"confidence interval"}, {"continuous integration"}]
    assert look_up({}, "CI") == ()


def test_glosses_do_not_chain(names):
    found = names(
        "## Consistency 一致性", "## Consistency 一致性", "这叫一致性（uniformity）。", "这叫均匀性（uniformity）。"
    )
    assert found == [{"Consistency", "一致性"}, {"uniformity", "均匀性"}]


def test_a_word_glossed_differently_each_time_is_paired_with_none(names):
    assert names(*(f"这种细胞器（{organelle}）很小。" for organelle in ("ribosome", "lysosome", "peroxisome"))) == []


def test_an_abbreviation_of_something_else_does_not_join(names):
    assert names("## Transport layer 传输层协议", "传输层协议（UDP）") == [{"Transport layer", "传输层协议"}]


def test_a_bilingual_heading_that_a_template_repeats_is_no_concept(names):
    assert names(*["## Clinical picture 临床征象\n\nFever."] * 5) == []


def test_a_gloss_adds_names_to_a_concept_note(topics):
    found = topics({"concepts/Osmosis.md": "Water moves.", "a.md": "这是渗透作用（osmosis）。", "b.md": "渗透作用"})
    assert [(each.title, each.aliases, each.note) for each in found.values()] == [
        ("Osmosis", ("渗透作用",), "concepts/Osmosis.md")
    ]
    assert found["Osmosis"].mentions == {"a.md": (1, 1), "b.md": (1,)}


@pytest.mark.parametrize("title", ["Habeas corpus 人身保护令", "人身保护令（habeas corpus）"])
def test_a_concept_note_titled_in_two_languages_answers_to_both(topics, title):
    found = topics({f"concepts/{title}.md": "A writ.", "a.md": "He sought habeas corpus.", "b.md": "申请人身保护令"})
    assert {each.title: list(each.mentions) for each in found.values()} == {title: ["a.md", "b.md"]}


def test_a_gloss_never_merges_two_concept_notes(topics):
    found = topics({"concepts/Osmosis.md": "", "concepts/渗透作用.md": "", "a.md": "渗透作用（osmosis）"})
    assert {title: each.aliases for title, each in found.items()} == {"Osmosis": (), "渗透作用": ()}


def test_a_title_beats_another_notes_alias(topics):
    found = topics({"concepts/Heat.md": "---\naliases: [Work]\n---", "concepts/Work.md": "", "a.md": "Some work."})
    assert (found["Heat"].aliases, found["Heat"].mentions, found["Work"].mentions) == (("Work",), {}, {"a.md": (1,)})


def test_a_place_note_is_no_concept(names):
    assert names("## Rivendell\n\nRivendell is far.", "To Rivendell.", **{"places/Rivendell.md": ""}) == []


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ("add: [[Tort, 侵权]]", [{"osmosis", "渗透作用"}, {"Tort", "侵权"}]),
        ("merge: [[osmosis, water potential]]", [{"osmosis", "渗透作用", "water potential"}]),
        ("remove: [Osmosis]", []),
        ("remove: [渗透作用]", []),
        ("add: [osmosis, 渗透作用]", [{"osmosis"}, {"渗透作用"}]),
        ("{add: [osmosis], remove: [渗透作用]}", [{"osmosis"}]),
        ("add: ['***']", [{"osmosis", "渗透作用"}]),
    ],
)
def test_one_line_of_kg_yaml_fixes_a_concept(names, look_up, config, expected):
    texts = ("## Osmosis\n\n渗透作用（osmosis）", "A tort, by osmosis.")
    assert names(*texts, **{"kg.yaml": f"concepts:\n  {config}"}) == expected
    assert set(look_up({}, "osmosis")) == next((each for each in expected if "osmosis" in each), set())


def test_kg_yaml_settles_an_ambiguous_abbreviation(names):
    texts = ("Take a confidence interval (CI).", "We run continuous integration (CI).")
    found = names(*texts, **{"kg.yaml": "concepts:\n  merge: [[confidence interval, CI]]"})
    assert found == [{"confidence interval", "CI"}, {"continuous integration"}]


def test_a_concept_note_stays_a_topic_when_kg_yaml_takes_its_name(topics):
    files = {"concepts/Heat.md": "", "concepts/Warmth.md": "", "concepts/Art.md": "", "a.md": "Warmth in art."}
    found = topics({**files, "kg.yaml": "concepts: {merge: [[Heat, Warmth]], remove: [Art]}"})
    assert {title: "a.md" in each.mentions for title, each in found.items()} == {
        "Art": False,
        "Heat": True,
        "Warmth": False,
    }
