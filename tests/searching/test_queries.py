import json

import pytest

from kg import UsageError, Vault
from kg.cli.terminal import as_plain
from kg.search.fields import FIELD_NAMES
from tests.support import PROJECT, found, write_files

NOTES = {
    "mean.md": "先求样本**均值**，再用MLE估\n计。機器學習。",
    "sea.md": "海上，海。\n\n# 楼上\n海边",
    "korean.md": "통계학을 공부한다 ｶﾞｲﾄﾞ",
    "run.md": "She was running to the Ｃafé in Straße, by Bayes's rule. 🙂",
    "red.md": "a *red*\napple #fruit/pome #Art & Craft#",
    "list.md": "- red\n- apple\n\n#fruitcake a => b",
    "sub/pear.md": "---\ndate: 2021-05\naliases: [Nashi]\n---\n# Ripe fruit\n\nred pear, OR not",
    "hat.md": "$\\hat{\\theta}_n$, $\\bar{X}$, $E[X|Y]$, $\\varepsilon$ in course 6.042",
    "plain.md": "θ then $\\hat\\beta$ and f(x), Lecture 10: Moments",
    "marked.md": "**M**inimum **L**oss of [green](http://a.example/b) tea, [[概率]]论 E[X+Y] 6, 042 #0a1b2c",
    "long.md": "z" * 80,
}


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("本均值", ["mean"]),
        ("估计", ["mean"]),
        ("mle", ["mean"]),
        ("用MLE估计", ["mean"]),
        ("机器学习", ["mean"]),
        ("上海", []),
        ("值再", []),
        ("海", ["sea"]),
        ("계학 ガイド", ["korean"]),
        ("カイト", []),
        ("runs cafe strasse the", ["run"]),
        ('"bayes rule"', ["run"]),
        ("🙂", ["run"]),
        ("=>", ["list"]),
        ("runn*", ["run"]),
        ("runs*", []),
        ('"red app"*', ["red"]),
        ("apple red", ["list", "red"]),
        ('"red apples"', ["red"]),
        ("“red apple”", ["red"]),
        ("red -apple", ["pear"]),
        ("red -(pear OR #fruit)", ["list"]),
        ("red apple OR running", ["list", "red", "run"]),
        ("(pear OR f(x)) -then", ["pear"]),
        ("#FRUIT", ["red"]),
        ("#art & craft#", ["red"]),
        ('tag:"Art & Craft"', ["red"]),
        ("tag:nothing", []),
        ("title:ripe", ["pear"]),
        ("title:nashi", ["pear"]),
        ("title:red -title:fruit", ["red"]),
        ("path:SUB/", ["pear"]),
        ("after:2021-05-31 before:2021", ["pear"]),
        ("after:2021-06", []),
        ("\\hat\\theta", ["hat"]),
        ("\\hat \\theta", ["hat"]),
        ("$\\hat θ$", ["hat"]),
        ("\\bar X", ["hat"]),
        ("theta", ["hat", "plain"]),
        ("θ", ["hat", "plain"]),
        ("ε", ["hat"]),
        ("E[X|Y]", ["hat"]),
        ("E[Y|X]", []),
        ("6.042", ["hat"]),
        ('"minimum loss" "green tea" 概率论 #0a1b2c', ["marked"]),
        ("title:(ripe OR apple)", ["pear"]),
        ("path:pea/", []),
        ("Lecture 10: Moments", ["plain"]),
        ('moments" (', ["plain"]),
        ("pear OR", ["pear"]),
        ("then after:", []),
        ("z" * 80, ["long"]),
    ],
)
def test_what_a_query_finds(make_vault, query, names):
    assert found(make_vault(NOTES), query) == names


@pytest.mark.parametrize(
    ("query", "best", "other"),
    [
        ("green tea", "# Green tea\n\nSteep it.", "Buy green tea, and more green tea."),
        ("green tea", "We drank green tea all day long.", "Green hills, tea."),
        ("tea", "text\n\n## Tea\n\nSteep it well.", "Tea, or tea."),
        ("C++", "Some notes that are on C++ and more.", "# C\n\nC and C and C."),
        ("running", "I like running.", "I like runs."),
        ("IT", "The IT desk is shut.", "Give it to it."),
    ],
)
def test_ranking(make_vault, query, best, other):
    hits = make_vault({"a.md": other, "b.md": best, "c.md": other}).search(query).hits
    assert [hit.path for hit in hits] == ["b.md", "a.md", "c.md"]


def test_the_best_passage_of_a_long_note(make_vault):
    filler = "Some information. A fisher.\n" * 5000
    line = "ß… " * 200 + "the Fisher\ninformation of θ" + " and so on" * 200
    (hit,) = make_vault({"a.md": f"{filler}\n## Curvature\n\n{line}\n{filler}"}).search("fisher information").hits
    best = hit.passages[0]
    assert (best.line, best.heading) == (5004, "Curvature")
    assert [best.text[start:end] for start, end in best.highlights] == ["Fisher information"]
    assert len(best.text) < 220


def test_all_passages(make_vault):
    vault = make_vault({"a.md": "otter\n" * 7})
    assert [len(vault.search("otter", all_passages=each).hits[0].passages) for each in (False, True)] == [3, 7]


def test_near_hits_are_labelled(make_vault):
    vault = make_vault({"a.md": "the likelihood #x", "b.md": "贝叶斯推断的例子", "c.md": "likelihood"})
    typo = vault.search("ilkelihood -#x")
    assert (typo.approximate, typo.corrections, [hit.path for hit in typo.hits]) == (
        True,
        {"ilkelihood": "likelihood"},
        ["c.md"],
    )
    assert [hit.path for hit in vault.search("什么是贝叶斯推断").hits] == ["b.md"]
    assert vault.search("zebra")[:3] == (0, False, ())
    assert vault.search("likelihood tag:nothing").total == 0


def test_other_names_are_searched_and_said(make_vault):
    concept = "---\naliases: [MAP, 最大后验]\n---\n"
    vault = make_vault({"concepts/Posterior mode.md": concept, "a.md": "two MAPs", "b.md": "a map", "c.md": "最大后验"})
    assert found(vault, "posterior mode -path:concepts") == ["a", "c"]
    assert set(vault.search("posterior mode").other_names) == {"MAP", "最大后验"}
    assert found(vault, '"posterior mode"') == ["Posterior mode"]


def test_an_added_abbreviation_finds_its_plural(make_vault):
    vault = make_vault({"concepts/Chain reaction.md": "---\nalias: PCR\n---\n", "a.md": "two PCRs"})
    assert found(vault, "chain reaction") == ["Chain reaction", "a"]


def test_filters_limit_and_order(make_vault):
    vault = make_vault(
        {"2020-01-05.md": "x #a/b", "2021-01-05.md": "x x #a", "sub/c.md": "x #c", "d.md": "x #Trips/2020"}
    )
    assert found(vault, "x", tag=["#A", "c"], exclude_tag="a/b") == ["2021-01-05", "c"]
    assert found(vault, "", path="sub/") == ["c"]
    assert found(vault, "x", kind="diary", exclude_path="2021*") == ["2020-01-05"]
    assert found(vault, "x", since="2020-06", until="2020-07") == ["d"]
    result = vault.search("x", since="2020", sort="date", limit=2)
    assert (result.total, result.undated, [hit.date for hit in result.hits]) == (3, 1, ["2021-01-05", "2020-01-05"])


@pytest.mark.parametrize("query", ["", "a " * 1001, "(" * 51 + "a"])
def test_queries_that_are_refused(make_vault, query):
    with pytest.raises(UsageError):
        make_vault({"a.md": "a"}).search(query)


def test_every_match_in_a_note_of_many_pages_has_its_line(make_vault):
    paragraph = f"{'填充' * 400} sample\nmean\n\n"
    (hit,) = make_vault({"a.md": paragraph * 100}).search('"sample mean"', all_passages=True).hits
    assert sorted(passage.line for passage in hit.passages) == list(range(1, 300, 3))


@pytest.mark.parametrize(("mark", "names"), [("• ", []), ("- ", []), ("# ", []), ("> ", ["a"]), ("**", ["a"])])
def test_a_run_goes_on_over_a_line_wrap_but_not_into_a_new_item(make_vault, mark, names):
    assert found(make_vault({"a.md": f"样本均\n{mark}值很大"}), "均值") == names


def test_several_processes_answer_as_one_does(tmp_path, kg):
    notes = {f"{number}.md": f"word{number % 7} and more. " * (1 + number % 9) for number in range(1610)}
    root = write_files(
        tmp_path / "vault", {**notes, "concepts/Sample space.md": "alias:: 样本空间", "b.md": "样本空间"}
    )
    totals = {"sample space": 2, "word3": 230, '"and more"': 1610}
    shared = [json.loads(kg("search", query, "--json", "--limit", 0).stdout) for query in totals]
    alone = Vault(root, processes=1)
    alone.clear_cache()
    assert shared == [as_plain(alone.search(query, limit=0)) for query in totals]
    assert [result["total"] for result in shared] == list(totals.values())


def test_the_manual_and_the_help_name_every_operator(kg):
    manual, help_text = (PROJECT / "docs/queries.md").read_text(encoding="utf-8"), kg("search", "-h").stdout
    assert [name for name in FIELD_NAMES if f"`{name}:" not in manual or f" {name}:" not in help_text] == []
