"""The many ways in which authors word a heading, gloss or definition, and their look-alikes."""

import pytest

FILLER = {f"other/{number}.md": "Nothing much." for number in range(60)}


@pytest.mark.parametrize("separator", ["：", "——", " — ", " · ", ", ", "，", "｜", " = "])
def test_any_separator_may_stand_between_the_halves_of_a_heading(names, separator):
    text = f"## Tidal range{separator}潮汐幅度\n\n## 板块构造{separator}Plate tectonics"
    assert names(text) == [{"Plate tectonics", "板块构造"}, {"Tidal range", "潮汐幅度"}]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Magma 岩浆\n\nRock that is molten.", {"Magma", "岩浆"}),
        ("## Mantle / 地幔\n\n很厚。", {"Mantle", "地幔"}),
        ("## 地幔 Mantle\n\n很厚。", {"Mantle", "地幔"}),
        ("## Wave length 波长\n\nIt is measured from crest to crest.", {"Wave length", "波长"}),
        ("## 磁共振成像 Magnetic resonance imaging, MRI", {"Magnetic resonance imaging", "磁共振成像", "MRI"}),
        ("## 货币供给 (Money supply)", {"Money supply", "货币供给"}),
        ("## Born-Haber cycle 玻恩-哈伯循环", {"Born-Haber cycle", "玻恩-哈伯循环"}),
        ("We study plate tectonics (板块构造).", {"plate tectonics", "板块构造"}),
        ("Rocks undergo metamorphism (变质作用).", {"metamorphism", "变质作用"}),
        ("ADP（二磷酸腺苷）", {"ADP", "二磷酸腺苷"}),
        ("这里用链表（linked list）。", {"linked list", "链表"}),
        ("该行为构成侵权（tort）。", {"tort", "侵权"}),
        ("要避免死锁（deadlock）。", {"deadlock", "死锁"}),
        ("再分解（略）成葡萄糖（glucose）。", {"glucose", "葡萄糖"}),
    ],
)
def test_a_pair_is_cut_where_its_names_begin_and_end(names, text, expected):
    assert names(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "## Newton 牛顿\n\nHe was born on a farm.",
        "### 作者名 (name)",
        "## Office hours 答疑时间",
        "## Learning outcomes 学习成果",
        "Bring a protractor (可选).",
        "右手弹颤音（tremolo）。",
        "先把菜焯水（blanching）。",
    ],
)
def test_people_scaffolding_and_clauses_make_no_pair(names, text):
    assert names(text) == []


@pytest.mark.parametrize(
    ("introduction", "term"),
    [
        ("A *moraine* is a ridge of rubble.", "moraine"),
        ("Subduction is the sinking of a plate.", "Subduction"),
        ("We call this the rain shadow.", "rain shadow"),
        ("**Definition 2 (Rossby wave).** A planetary one.", "Rossby wave"),
        ("- **Drumlin**: a long hill.", "Drumlin"),
        ("- **Glacial till**: unsorted rubble.", "Glacial till"),
        ("所謂大陸漂移，是指地殼的運動。", "大陸漂移"),
        ("這被稱為焚風效應。", "焚風效應"),
        ("「潮汐幅度」指的是水位之差。", "潮汐幅度"),
        ("玄武岩是一种火成岩。", "玄武岩"),
        ("## 需求弹性", "需求弹性"),
        ("## Hierarchy of sources", "Hierarchy of sources"),
        ("## World War II", "World War II"),
        ("## Common law\n\nJudges make the common law.", "Common law"),
        ("## Supply and demand\n\nSupply and demand set prices.", "Supply and demand"),
    ],
)
def test_a_term_may_be_introduced_in_many_ways(names, introduction, term):
    assert names(introduction, f"Then {term}.") == [{term}]


@pytest.mark.parametrize(
    ("introduction", "phrase"),
    [
        ("Her cat is called Felix.", "Felix"),
        ("Ada Lovelace is a mathematician.", "Ada Lovelace"),
        ("Sourdough toast is the best.", "sourdough toast"),
        ("## Common errors\n\nMind the common errors.", "common errors"),
        ("## Friday evening", "Friday evening"),
        ("## Textbook", "textbook"),
        ("## 三类岩石", "三类岩石"),
        ("## 参考书目", "参考书目"),
    ],
)
def test_names_remarks_and_scaffolding_are_not_introduced(names, introduction, phrase):
    assert names(introduction, f"Then {phrase}.") == []


def test_in_a_larger_vault_a_plain_sentence_defines_nothing(names):
    assert names("A moraine is a ridge.", "Cross the moraine.", **FILLER) == []


def test_a_few_notes_show_a_template_if_they_are_most_of_the_vault(names):
    assert names(*["## Obiter dicta\n\nNone."] * 3, "Skip the obiter dicta.") == []


def test_a_few_notes_show_a_template_if_they_repeat_several_headings(names):
    site = "## Terrain sketch 地形草图\n\n"
    assert names(*[site] * 3) == [{"Terrain sketch", "地形草图"}]
    assert names(*[f"{site}## Hazard rating 危险等级"] * 3) == []
