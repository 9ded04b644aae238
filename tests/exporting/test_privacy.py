from random import Random

import pytest

from kg import KgError, Vault, write_graph
from kg.export.formats import as_json
from tests.random_notes import note_text, random_vault
from tests.support import edges, note_of, titles, write_files

FORMATS = ("html", "json", "graphml", "gexf")


@pytest.mark.parametrize(
    ("path", "text"),
    [
        *(
            (path, "")
            for path in ("2024-02-17.md", "2024-02-17 Saturday.md", "2024年2月17日.md", "03-04-2021.md", "2024-W07.md")
        ),
        *((f"{folder}/a.md", "") for folder in ("x/DIARY", "Journals", "01 日記", "Daily Notes", "_drafts")),
        *((f"{name}.md", "") for name in ("2024年3月8日 周五 晴", "2024-03-09 日记", "3月11日", "二〇二四年三月九日")),
        *((f"{folder}/a.md", "") for folder in ("日记本", "我的日记", "My Diary", "Travel Journal")),
        *(("a.md", f"---\n{line}\n---\n") for line in ("type: journal", "categories: [日记]", "password: 1234")),
        ("a.md", '---\ncategories:\n  - "[[Journal]]"\n---\n'),
        ("a.md", '"title": "a",\n"published": false\n;;;\nText'),
        ("a.md", '{"title": "a", "draft": true}\n\nText'),
        ("a.md", "今天 ＃private"),
        ("a.md", "# 17 February 2024"),
        ("diary/a.md", "---\ntype: lecture\n---\n"),
        ("concepts/a.md", "#Writing"),
        ("a.md", "---\ntype: diary\n---\n"),
        *(("a.md", f"---\n{line}\n---\n") for line in ("Private: YES", "publish: Off", "published: no", "draft: 1")),
        *(
            ("a.md", f"---\n{line}\n---\n")
            for line in ("private：true", "private:true", "tags: #diary", "private: on # note")
        ),
        ("a.md", "---\nprivate: true\nprivate: false\n---\n"),
        ("a.md", "---\npublish: true\n---\n#private"),
        ("a.md", "---\nprivate: true\n\nnever closed"),
        ("a.md", "+++\ndraft = true\n+++\n"),
        ("a.md", "private:: true\n\n- text"),
        ("a.md", "```\nnever closed\n\n#private"),
        ("a.md", "```py\nlost its end\n\n#Diary\n\n```js\nx\n```"),
        ("a.md", "$$ lost its end\n\n#private\n\n$$x$$"),
        ("a.md", "%% #private %%"),
        ("a.md", "很好#旅行#日记"),
        ("a.md", "#日记 今天学了C#，很难"),
        ("a.md", "draft: true\n\n# a comment\ntitle: Hexo\n---\ntext"),
        ("a.md", "categories: a\ntags: [Diary]\n---\ntext"),
        ("a.md", "Title: a\nPrivate: true\n\ntext"),
        ("a.md", "---\ntitle: a\n\ntags:\n  - Diary\n\nnever closed"),
        ("a.md", "---\ntitle: a\n#private\n---\n"),
        ("a.md", "text\n\n    #PRIVATE/health"),
    ],
)
def test_what_is_private(path, text):
    assert note_of(text, path).private


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("diary/a.md", "---\npublish: true\n---\n#Writing"),
        ("a.md", "---\nprivate: false\ndraft:\npublished: 2020-01-01\n---\n"),
        ("a.md", "`#private` [[b#private]] \\#private https://a.example/#diary\n\n```js\n#private = 1\n```"),
        ("Journal Club/Law Journal/3月11日会议.md", "---\ncategories: [Journalism]\npassword:\n---\n"),
        ("diaryland/2024-02-17 Meeting.md", "#privateer #law/private"),
    ],
)
def test_what_is_not(path, text):
    assert not note_of(text, path).private


@pytest.mark.parametrize(
    "saved",
    [
        "#日记\n\n今天去公园喝茶。".encode() + b"\xff",
        ("#日记\n\n珺 said hi." + " It was a long day." * 30).encode("gbk"),
    ],
)
def test_a_file_that_may_be_garbled_is_named_and_keeps_its_mark(make_vault, saved):
    vault = make_vault({"a.md": saved, "b.md": ""})
    assert list(vault.graph()) == ["b.md"]
    assert [(each.kind, each.path) for each in vault.check().problems] == [("encoding", "a.md")]


def test_an_excluded_tag_counts_after_an_unclosed_fence(make_vault):
    vault = make_vault({"a.md": "```\ncode\n\n#Exams", "b.md": "#Exams", "c.md": ""})
    assert list(vault.graph(exclude_tag="exams")) == ["c.md"]


@pytest.mark.parametrize("written", ["clients", "/srv/vault/clients/", "~/moved/clients"])
@pytest.mark.parametrize("form", ["private: {folders: [X]}", "kinds: {diary: {folders: [X]}}", "ignore: [X]"])
def test_a_folder_to_leave_out_may_be_written_with_its_whole_path(make_vault, form, written):
    assert list(make_vault({"kg.yaml": form.replace("X", written), "clients/a.md": "", "b.md": ""}).graph()) == ["b.md"]


def test_a_diary_folder_stays_private_when_it_is_the_vault(tmp_path):
    with pytest.raises(KgError, match="private"):
        Vault(write_files(tmp_path / "Diary", {"Walk.md": "rain"})).graph()


def test_links_to_notes_that_were_left_out_are_dropped_not_missing(make_vault):
    vault = make_vault(
        {
            "kg.yaml": "ignore: [old]",
            "a.md": "#x [[Hidden]] [[Other]] [[Old alias]] [[Binned]] [[Binary]] [[Unwritten]]",
            "c.md": "#x [[Feb 17th, 2024]] [[My year]] [[Old alias/Part]] [[Part 3: Secret/Head]] [[Dotted]]",
            "journals/2024_02_17.md": "",
            "diary/all.md": "# My year\n\n## 2020-01-01\n\n## 2020-01-02",
            "Part 3- Secret.md": "#private",
            ".hidden/Dotted.md": "",
            "Hidden.md": "#x #private",
            "Other.md": "",
            "old/b.md": "---\nalias: Old alias\n---\n",
            ".trash/Binned.md": "",
            "Binary.md": b"\0\1" * 99,
        }
    )
    assert edges(vault.graph(tag="x", include_missing=True), "link") == [("a", "Unwritten")]


@pytest.mark.parametrize(
    "text",
    [
        "# About [[Wombat]]",
        "**With [wombat](Wombat.md)**",
        "---\ntitle: On [[Wombat]]\n---",
        "# [[Wombat|Wombat theory]] 袋熊理论",
        "#x\n\n## [[Wombat|Wombat theory]] 袋熊理论\n\n袋熊理论（[[Wombat]]）",
    ],
)
def test_a_link_in_a_title_or_heading_does_not_name_a_note_that_was_left_out(make_vault, text):
    graph = make_vault({"a.md": text, "b.md": "# See [[a]]\n\n袋熊理论很好", "Wombat.md": "#private"}).graph()
    assert "wombat" not in as_json(graph, None).lower()
    assert graph.nodes["b.md"]["title"] == "See a"


def test_a_named_concept_note_joins_with_its_names_only(make_vault):
    concept = "---\naliases: [熵]\ndate: 2020-01-01\nurl: /entropy\n---\nSecret words. #other [[b]]"
    notes = {"a.md": "#x [[Entropy]] [[Karma]] [[Dogma]]", "b.md": "#x", "concepts/Entropy.md": concept}
    vault = make_vault(
        {**notes, "concepts/Karma.md": "#private", "concepts/Dogma.md": "#no", "concepts/Unnamed.md": ""}
    )
    graph = vault.graph(tag="x", exclude_tag="no", excerpts=True)
    assert graph.nodes["concept:entropy"] == {
        "kind": "concept",
        "title": "Entropy",
        "aliases": ["熵"],
        "path": None,
        "date": None,
    }
    assert (titles(graph, "concept"), edges(graph, "link")) == (["Entropy"], [("a", "Entropy")])


def test_a_neighbourhood_never_runs_through_a_note_that_was_left_out(make_vault):
    vault = make_vault(
        {"a.md": "[[b]] [[secret]]", "b.md": "[[c]]", "c.md": "#t/u", "secret.md": "#private [[far]]", "far.md": ""}
    )
    assert [titles(vault.graph(around="a", depth=depth), "note") for depth in (0, 1, 9)] == [
        ["a"],
        ["a", "b"],
        ["a", "b", "c"],
    ]
    assert titles(vault.graph(around="#t"), "note") == ["c"]
    with pytest.raises(KgError, match="private"):
        vault.graph(around="secret")


@pytest.mark.parametrize(
    "text",
    [
        "%% wombat\n\nwombat %%",
        "<!-- wombat -->",
        "{%- comment -%} wombat {%- endcomment -%} {# wombat #} {::comment} wombat {:/}",
        "[wombat \\] log](Wombat.md)",
        "`%%` and %% wombat %%",
        "$x %% wombat %% y$",
        "%% wombat, never closed",
        "[[Wombat]] ![[Wombat#Part|wombat]] [[Unwritten wombat]] `[[Wombat]]`",
        "[wombat](Wombat.md) [wombat `x` wombat](Wombat.md) [wombat\nwombat](Wombat.md)",
        "[wombat][w] and [Wombat]\n\n[w]: Wombat.md\n[wombat]: Wombat.md",
        '<a href="Wombat.md">wombat</a> [wombat](bear://x-callback-url/open-note?title=Wombat) obsidian://open?file=Wombat',
        "[_wombat_] here\n\n[_wombat_]: Wombat.md",
        "[x](obsidian://open?file=A%20(B)%20wombat)",
        "[wombat]([[Wombat]]) {{embed [[Wombat]]}}",
    ],
)
def test_an_excerpt_tells_nothing_of_comments_or_unexported_notes(make_vault, text):
    vault = make_vault({"a.md": f"# Title\n\nSee **[[b|that]]** and {text}", "b.md": "", "Wombat.md": "#private"})
    excerpt = vault.graph(excerpts=True).nodes["a.md"]["excerpt"]
    assert excerpt.startswith("See that and")
    assert "wombat" not in excerpt.lower()


@pytest.mark.parametrize("seed", range(6))
def test_editing_notes_that_stay_out_changes_no_byte(tmp_path, seed):
    random = Random(seed)
    notes = random_vault(random, 30)
    marks = {
        path: random.choice(["#out", "#in #private", "#IN/sub #Diary", "#in #barred"])
        for path in random.sample(sorted(notes), 10)
    }
    root = write_files(
        tmp_path / "vault", {path: f"{text}\n\n{marks.get(path, '#in')}" for path, text in notes.items()}
    )

    def exports():
        graph = Vault(root).graph(tag="in", exclude_tag="barred", excerpts=True, include_missing=True)
        for suffix in FORMATS:
            write_graph(graph, tmp_path / f"out.{suffix}")
        return [(tmp_path / f"out.{suffix}").read_bytes() for suffix in FORMATS]

    before = exports()
    for _ in range(3):
        write_files(root, {path: f"{note_text(random)}\n\n{mark}" for path, mark in marks.items()})
        write_files(root, {f"diary/{random.random()}.md": note_text(random)})
        assert exports() == before
