"""General words check a pair of names, and must not turn down true translations."""

import pytest

from kg.knowledge.concepts.senses import fit


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("opportunity cost", "机会成本"),
        ("Natural Selection", "自然選擇"),
        ("moral hazard", "道德风险"),
        ("law of conservation of energy", "能量守恒定律"),
        ("CPU utilization", "CPU 使用率"),
    ],
)
def test_a_translation_word_for_word_is_exact(english, chinese):
    assert fit(english, chinese).is_exact


@pytest.mark.parametrize(
    ("english", "chinese"),
    [
        ("burden of proof", "举证责任"),
        ("null hypothesis", "原假设"),
        ("minimum spanning tree", "最小生成树"),
        ("statute of limitations", "诉讼时效"),
        ("price ceiling", "最高限价"),
        ("due process", "正当程序"),
        ("confirmation bias", "确认偏误"),
        ("action potential", "动作电位"),
        ("working memory", "工作记忆"),
        ("interest rate", "利率"),
        ("hash table", "散列表"),
    ],
)
def test_an_established_translation_does_not_clash(english, chinese):
    assert not fit(english, chinese).clashes


def test_a_general_word_inside_an_unknown_one_explains_its_rendering():
    assert not fit("rollback", "回退").has_spare_words
    assert fit("vmlinux", "内核").has_spare_words
