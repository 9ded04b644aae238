"""In a large Chinese vault, a concept needs more than a mark in one note and a use in another."""

import pytest

LARGE = {f"filler/{number}.md": "这一页没有什么可说的。" * 200 for number in range(450)}
OPENING = "下面是今天记下的一些内容。\n\n"


def note(text):
    return OPENING + text


def dwelling_on(name, notes):
    return [note(f"先看{name}，再看{name}，又看{name}，还看{name}，总看{name}。")] * notes


def passing(name, notes):
    return [note(f"这里有{name}。")] * notes


def test_a_phrase_that_notes_use_in_passing_is_a_term_only_in_a_smaller_vault(names):
    texts = (note("## 岩芯编录\n\n## 潮汐锁定"), *passing("岩芯编录", 4), *dwelling_on("潮汐锁定", 6))
    assert names(*texts) == [{"岩芯编录"}, {"潮汐锁定"}]
    assert names(note("## 岩芯编录\n\n## 潮汐锁定\n\n" + "潮汐锁定。" * 4), *texts[1:], **LARGE) == [{"潮汐锁定"}]


def test_notes_in_english_raise_no_bar(names):
    english = dict.fromkeys(LARGE, "There is little to say on this page. " * 170)
    assert names(note("## 岩芯编录"), *passing("岩芯编录", 1), **english) == [{"岩芯编录"}]


def test_many_short_notes_raise_the_bar_and_a_few_long_ones_do_not(names):
    texts = (note("## 岩芯编录"), *passing("岩芯编录", 1))
    assert names(*texts, **{f"long{number}.md": OPENING * 20_000 for number in range(3)}) == [{"岩芯编录"}]
    assert names(*texts, **{f"short/{number}.md": OPENING for number in range(1001)}) == []


def test_a_label_that_nothing_follows_up_earns_nothing_by_being_repeated(names):
    assert names(*[note("- **岩芯编录**：见岩芯编录。")] * 40, *passing("岩芯编录", 5), **LARGE) == []


def test_a_gloss_needs_use_or_other_notes_that_give_it(names):
    once, often = note("- 洋壳俯冲（oceanic subduction）"), note("- 地幔对流（mantle convection）")
    assert names(once, *[often] * 12, **LARGE) == [{"地幔对流", "mantle convection"}]


def test_a_gloss_that_its_note_goes_on_to_use_is_a_term(names):
    gloss = note("- 地幔对流（mantle convection）\n\n" + "地幔对流。" * 7)
    assert names(gloss, **LARGE) == [{"地幔对流", "mantle convection"}]


def test_an_ending_that_closes_terms_speaks_for_a_name(names):
    texts = [note(f"## {name}\n\n" + f"{name}。" * 3) for name in ("潮汐定理", "潮汐岩芯")]
    assert names(*texts, *dwelling_on("潮汐定理", 1), *dwelling_on("潮汐岩芯", 1), **LARGE) == [{"潮汐定理"}]


def test_users_in_its_own_folder_speak_for_a_name(names):
    files = {f"{name[0]}/0.md": note(f"## {name}\n\n" + f"{name}。" * 4) for name in ("潮汐锁定", "岩芯编录")}
    for number in range(1, 4):
        files |= {f"潮/{number}.md": dwelling_on("潮汐锁定", 1)[0], f"别处/{number}.md": dwelling_on("岩芯编录", 1)[0]}
    assert names(**files, **LARGE) == [{"潮汐锁定"}]


def test_a_title_speaks_for_a_name_in_it(names):
    texts = (note("## 潮汐锁定\n\n" + "潮汐锁定。" * 3), *dwelling_on("潮汐锁定", 1))
    assert names(*texts, **LARGE) == []
    assert names(*texts, **{"再说潮汐锁定吧.md": dwelling_on("潮汐锁定", 1)[0]}) == [{"潮汐锁定"}]


def test_a_word_of_general_writing_needs_more(names):
    texts = [note(f"这叫做{name}。" + f"{name}。" * 4) for name in ("潮汐锁定", "风景名胜")]
    assert names(*texts, *passing("潮汐锁定", 1), *passing("风景名胜", 1)) == [{"潮汐锁定"}, {"风景名胜"}]
    assert names(*texts, *dwelling_on("潮汐锁定", 1), *dwelling_on("风景名胜", 1), **LARGE) == [{"潮汐锁定"}]


def test_an_identifier_needs_more_than_another_untranslated_name(names):
    texts = [note(f"**{name}** 是工具。" + f"{name}。" * 4) for name in ("Quarzo", "getSlab")]
    texts += [*dwelling_on("Quarzo", 15), *dwelling_on("getSlab", 15)]
    assert names(*texts, **LARGE) == [{"Quarzo"}]


def test_a_declared_concept_needs_no_use(names):
    declared = {"concepts/岩芯编录.md": "", "kg.yaml": "concepts:\n  add: [[Fennix, 潮汐锁定]]"}
    assert sorted(map(sorted, names(**declared, **LARGE))) == [["Fennix", "潮汐锁定"], ["岩芯编录"]]


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        pytest.param([], {"磁力仪", "quarzometer"}, id="few other users"),
        pytest.param(dwelling_on("磁力仪", 8), {"磁力仪"}, id="many use only the Chinese"),
        pytest.param(dwelling_on("磁力仪即 quarzometer", 8), {"磁力仪", "quarzometer"}, id="many use both"),
        pytest.param(
            [*dwelling_on("磁力仪即 quarzometer", 8), *passing(" quarzometer", 12)],
            {"磁力仪"},
            id="many use the word untranslated",
        ),
    ],
)
def test_names_that_other_notes_use_apart_are_parted(names, others, expected):
    gloss = note("- **磁力仪**（quarzometer）\n\n" + "磁力仪。" * 15)
    assert names(gloss, *dwelling_on("磁力仪", 2), *others, **LARGE) == [expected]
