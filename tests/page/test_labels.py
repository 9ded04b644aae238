import pytest

from kg.export.page.labels import MAX_COLUMNS, group_names, short_label
from kg.export.page.table import Row, Table
from tests.page.graphs import anything


def row(kind, title, *aliases):
    return Row(kind, title, list(aliases), None, None, None)


@pytest.mark.parametrize(
    ("node", "english", "chinese"),
    [
        (row("lecture", "Lecture 7. Markov chains 马尔可夫链"), "7. Markov chains", "7. 马尔可夫链"),
        (row("lecture", "[Lecture 20] Splines 2 样条2"), "20. Splines 2", "20. 样条2"),
        (row("lecture", "Lecture 2. Priors; how to choose one in practice 先验"), "2. Priors", "2. 先验"),
        (row("note", "An introduction to Gaussian processes 高斯过程导论"), "Gaussian processes", "高斯过程导论"),
        (row("note", "Project 3: Counting birds (Part 2 of 3) 数鸟"), "Project 3: Counting birds", "数鸟"),
        (row("concept", "p-value", "p值"), "p-value", "p值"),
        (row("lecture", "Lecture 4"), "Lecture 4", "Lecture 4"),
        (row("lecture", "第3讲 矩阵"), "3. 矩阵", "3. 矩阵"),
        (row("course", "UNIx 7.03x Genetics - From Peas to People - 遗传学"), "Genetics", "遗传学"),
        (row("note", "样本空间（sample space）"), "sample space", "样本空间"),
        (row("note", "Python 入门"), "Python 入门", "Python 入门"),
        (row("diary", "2025-01-03"), "2025-01-03", "2025-01-03"),
        (row("concept", "variance", "Var", "方差"), "Variance", "方差"),
        (row("place", "东京", "東京", "Tokyo"), "Tokyo", "东京"),
        (row("tag", "Courses/Somewhere/6.431"), "#6.431", "#6.431"),
    ],
)
def test_a_label_is_short_and_in_the_language_of_the_page(node, english, chinese):
    assert (short_label(node, "en"), short_label(node, "zh")) == (english, chinese)


def test_a_long_name_is_cut_after_a_word_that_means_something():
    title = "A rather long account of the ways in which things go wrong"
    assert short_label(row("note", title), "en") == "Rather long account of the ways…"
    assert short_label(row("note", "长" * 100), "en") == "长" * 15 + "…"


@pytest.mark.parametrize("seed", range(20))
def test_any_title_gets_a_short_label(seed):
    for node in Table(anything(seed)).rows:
        label = short_label(node, "zh" if seed % 2 else "en")
        assert len(label) <= MAX_COLUMNS + len("3. ")
        assert label or not node.title.strip()


def test_groups_drop_the_parents_of_a_tag_unless_two_would_be_alike():
    heads = [row("tag", "Topics/Ring_Theory"), row("tag", "Now/Sets"), row("tag", "Later/Sets")]
    assert group_names(heads, "en") == ["Ring Theory", "Now/Sets", "Later/Sets"]
