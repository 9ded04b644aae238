"""In a large vault, a pair whose wording leaves doubt needs a second note."""

import pytest

from kg.knowledge.concepts.model import FEW_NOTES

FILLER = {f"filler{number}.md": "无。" for number in range(FEW_NOTES)}
DOUBTFUL = [
    pytest.param("- 土壤盐度（salinity）", "salinity", id="a word too many"),
    pytest.param("- 沉积岩层（marine sedimentary strata）", "沉积岩层", id="a word too few"),
    pytest.param("- 修复酶（DNA ligase）", "修复酶", id="initials on one side"),
    pytest.param("- 钙质（calcareous）", "钙质", id="an adjective"),
    pytest.param("- 增强型地热系统（EGS）", "EGS", id="initials that nothing bears out"),
    pytest.param("Read the field manual（野外装备）.", "field manual", id="a remark after English"),
    pytest.param("## quartz veins 岩芯取样", "quartz veins", id="a heading that may be one phrase"),
    pytest.param("- （下）地幔对流（mantle convection）", "地幔对流", id="a start in brackets"),
    pytest.param("先把矩阵对角化（diagonalization）。", "diagonalization", id="a start inside a word"),
    pytest.param("- 工作集模型（working set）", "working set", id="a general word that the English lacks"),
    pytest.param("- 定期清理（garbage collection）", "garbage collection", id="a general word that is not rendered"),
    pytest.param("- 晶振频率（MHZ）。晶振频率很高。", "MHZ", id="initials that the words do not give"),
]


@pytest.mark.parametrize(("text", "name"), DOUBTFUL)
def test_a_doubtful_pair_needs_a_small_vault_or_a_second_note(look_up, text, name):
    assert look_up({"a.md": text}, name)
    assert not look_up(FILLER, name)
    assert look_up({"b.md": text}, name)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("植物通过光合作用（photosynthesis）制造养分。", {"photosynthesis", "光合作用"}),
        ("这里需要用到均方误差（mean squared error, MSE)。", {"mean squared error", "均方误差", "MSE"}),
        ("板块漂移源于**地幔对流**（mantle convection）。", {"mantle convection", "地幔对流"}),
        ("## The Markov inequality 马尔可夫不等式", {"Markov inequality", "马尔可夫不等式"}),
        ("先看 GDP（国内生产总值）。国内生产总值逐年上升。", {"GDP", "国内生产总值"}),
        ("- 就绪队列（ready queue）。就绪队列很长。", {"ready queue", "就绪队列"}),
        ("- 缺页频率（page-fault frequency）", {"page-fault frequency", "缺页频率"}),
        ("- Lambda 演算（lambda calculus）", {"lambda calculus", "Lambda 演算"}),
        ("- RNA 聚合酶（RNA polymerase）", {"RNA polymerase", "RNA 聚合酶"}),
    ],
)
def test_a_clear_pair_needs_no_second_note(names, text, expected):
    assert names(text, **FILLER) == [expected]


def test_one_clear_gloss_in_a_note_settles_its_doubtful_one(look_up):
    text = "- （下）地幔对流（mantle convection）\n- 地幔对流（mantle convection）"
    assert look_up({**FILLER, "a.md": text}, "地幔对流") == ("mantle convection", "地幔对流")


def test_diary_entries_do_not_make_a_vault_large(names, look_up):
    diary = {f"diary/{path}": text for path, text in FILLER.items()}
    assert names("先看 GDP（国内生产总值）。", **diary) == [{"GDP", "国内生产总值"}]
    assert look_up({}, "GDP") == ("国内生产总值", "GDP")


def test_notes_left_out_do_not_make_a_vault_large(topics):
    assert list(topics({**FILLER, "a.md": "先看 GDP（国内生产总值）。"}, left_out=FILLER)) == ["国内生产总值"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("- 延迟决策（strong typing）", "strong typing"),
        ("- **背包问题**（knapsack）", "knapsack"),
        ("## Market price 劳动强度\n\n## Sample space 样本空间", "market price"),
    ],
)
def test_names_that_say_different_things_need_a_second_note_in_any_vault(look_up, text, name):
    assert not look_up({"a.md": text}, name)
    assert look_up({"b.md": text}, name)


def test_an_author_who_translates_every_heading_leaves_no_doubt(names):
    pairs = [("Perfect fifth", "纯五度"), ("Time signature", "拍号"), ("Cold War", "冷战"), ("Fixed cost", "固定成本")]
    pairs += [("Call option", "看涨期权"), ("Specific performance", "实际履行"), ("Knapsack problem", "背包问题")]
    text = "".join(f"## {english} {chinese}\n\n见下。\n\n" for english, chinese in pairs)
    found = names(text, "要考" + "、".join(chinese for _, chinese in pairs), **FILLER)
    assert sorted(map(sorted, found)) == sorted(map(sorted, pairs))


def test_a_country_in_brackets_is_no_name_for_what_stands_before_it(look_up):
    assert not look_up({"a.md": "拿破仑（France）发动战争。"}, "拿破仑")


def test_a_term_does_not_start_in_the_middle_of_a_general_word(look_up):
    assert not look_up({"a.md": "- 会话状态（session state）"}, "话状态")


def test_a_repeated_heading_does_not_make_one_word_a_translation(look_up):
    heading = "## 磁力仪 Quarzo\n\n见下。"
    assert look_up({"a.md": heading, "b.md": heading}, "Quarzo")
    assert not look_up(FILLER, "Quarzo")
    assert look_up({"c.md": "- **磁力仪**（Quarzo）"}, "Quarzo")


def test_a_pasted_sentence_is_no_second_witness(look_up):
    pasted = "- 土壤盐度（salinity）：这里的数值每个季度都要重新量一次，然后记到下面的表里。"
    assert not look_up({**FILLER, "a.md": pasted, "b.md": f"抄来的。\n\n{pasted}"}, "salinity")
    assert look_up({"c.md": "- 土壤盐度（salinity）"}, "salinity")


def test_a_term_that_has_lost_the_character_for_its_first_word_is_no_translation(look_up):
    assert not look_up({"a.md": "写入以后，从节点（follower）会跟上。"}, "follower")
    assert look_up({"b.md": "信号从树突（dendrite）传来。"}, "dendrite") == ("dendrite", "树突")


def test_an_identifier_in_a_heading_has_no_translation(look_up):
    assert not look_up(
        {"a.md": "## BaseSlabConverter 抽象工厂类\n\n## RichSlabGenerator 生成器接口"}, "RichSlabGenerator"
    )


@pytest.mark.parametrize("brackets", ["（RSD）", "（简称为RSD）"])
def test_initials_belong_to_the_english_that_they_spell_and_not_to_the_word_for_its_sort(look_up, brackets):
    text = f"于是有了 rapid slab drift 地质模型{brackets}。"
    assert look_up({"a.md": text}, "RSD") == ("rapid slab drift", "RSD")
