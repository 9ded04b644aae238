import json
import os

import networkx as nx
import pytest

from kg import write_graph
from tests.support import SAMPLE_VAULT, write_files

AWKWARD = '</script> & "均值" <!--'


@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("gexf", nx.read_gexf)])
def test_xml_formats_read_back(make_vault, tmp_path, suffix, read):
    notes = {
        "a\x01.md": f"---\ntitle: '{AWKWARD}'\n---\n[[Lecture 2]] #t\x02",
        "Lecture 1.md": "[[Lecture 2]]",
        "Lecture 2.md": "",
    }
    graph = make_vault(notes).graph(excerpts=True)
    write_graph(graph, tmp_path / f"out.{suffix}")
    back = read(tmp_path / f"out.{suffix}")
    assert sorted(title for _, title in back.nodes(data="title")) == sorted(
        title for _, title in graph.nodes(data="title")
    )
    assert sorted(kind for *_, kind in back.edges(data="kind")) == ["link", "link", "next", "tagged"]
    text = (tmp_path / f"out.{suffix}").read_text(encoding="utf-8")
    assert "均值" in text
    assert "lastmodifieddate" not in text


def test_json_is_printed_with_no_file_and_no_angle_bracket(kg, make_vault, tmp_path):
    make_vault({"a.md": f"---\ntitle: '{AWKWARD}'\ndate: 2025-01\n---\n#t"})
    printed = kg("graph", "--json").stdout
    assert "<" not in printed
    assert json.loads(printed) == {
        "nodes": [
            {"id": "a.md", "kind": "note", "title": AWKWARD, "aliases": [], "path": "a.md", "date": "2025-01"},
            {"id": "tag:t", "kind": "tag", "title": "t", "aliases": [], "path": None, "date": None},
        ],
        "edges": [{"source": "a.md", "target": "tag:t", "kind": "tagged", "weight": 1}],
    }
    assert sorted(os.listdir(tmp_path)) == ["cache", "vault"]


@pytest.mark.parametrize("suffix", ["html", "json", "graphml", "gexf"])
def test_every_process_writes_the_same_bytes(kg, tmp_path, suffix):
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed, "KG_CACHE_DIR": str(tmp_path / seed)}
        kg("graph", "--vault", SAMPLE_VAULT, "--include-private", "-o", f"{seed}.{suffix}", env=environment)
    assert (tmp_path / f"1.{suffix}").read_bytes() == (tmp_path / f"2.{suffix}").read_bytes()


@pytest.mark.parametrize(
    ("written", "address"),
    [
        ("https://other.example/x", "https://other.example/x"),
        ("/posts/x/", "https://blog.example/sub/posts/x/"),
        ("javascript:alert(1)", None),
        ("JaVa script:alert(1)", None),
        ("//other.example", None),
        ("file:///home/me/x", None),
    ],
)
def test_only_web_and_relative_addresses_are_kept(make_vault, written, address):
    graph = make_vault({"a.md": f"---\npermalink: '{written}'\n---\n"}).graph(base_url="https://blog.example/sub/")
    assert graph.nodes["a.md"].get("url") == address


def test_the_config_gives_addresses(make_vault):
    config = "urls:\n  Home page: /\n  posts: /p/{slug}/"
    graph = make_vault({"kg.yaml": config, "a.md": "# Home page", "posts/Two Words.md": "", "c.md": ""}).graph()
    assert dict(graph.nodes(data="url")) == {"a.md": "/", "c.md": None, "posts/Two Words.md": "/p/two-words/"}


def test_the_summary_and_the_lines_to_paste(kg, make_vault, tmp_path):
    make_vault({"Lecture 1.md": "#Courses/A", "b.md": "#Courses #Diary"})
    write_files(tmp_path, {"blog/_config.yml": "", "blog/source/map/.keep": ""})
    printed = kg("graph", "--tag", "Courses", "--title", 'My "map"', "-o", "blog/source/map/a b.html").stdout
    assert "1 lecture, 2 tags\n  Notes under #Courses (1)\n  Held back 1 private note." in printed
    assert '<iframe src="/map/a%20b.html" title="My &quot;map&quot;" loading="lazy"' in printed
    assert 'skip_render: ["map/a b.html"]' in printed


def test_an_excerpt_is_whole_sentences_with_simple_formulas_spelt_out(make_vault):
    opening = "Let $\\theta \\le \\Sigma$ and $\\frac{a}{b}$ be" + " very" * 25
    excerpt = make_vault({"a.md": f"{opening}\nsmall.\n\nMore."}).graph(excerpts=True).nodes["a.md"]["excerpt"]
    assert excerpt == "Let θ ≤ Σ and … be" + " very" * 25 + " small."


@pytest.mark.parametrize(
    ("text", "excerpt"),
    [
        ("Written: 3/4/2021\nTags: #birds\n\n**See also:** [[a]]\n\nOwls hunt at night.", "Owls hunt at night."),
        ("作者：小林\n来源：课堂\n\n猫头鹰夜里捕食。", "猫头鹰夜里捕食。"),
        ("Written: 3/4/2021\n\nOwls hunt at night.", "Owls hunt at night."),
        ("Written: 3/4/2021\nStatus: draft\n\n```\nowl\n```", None),
        ("红烧肉：肥而不腻\n做法：先焯水", "红烧肉：肥而不腻 做法：先焯水"),
        ("Claim: owls hunt\nat night.", "Claim: owls hunt at night."),
        ("Q: Why?\nA: Mice.", "Q: Why? A: Mice."),
        ("Objectives 目标\n\nKnow owls.", "Know owls."),
        ("- #+BEGIN_TIP\n  Look up.\n  #+END_TIP", "Look up."),
        ("_Proof_. See ~the map~ of $f:X\\to Y$.", "Proof. See the map of f:X → Y."),
        ("Some ~5 or ~6 use snake_case_names.", "Some ~5 or ~6 use snake_case_names."),
        ("See [it](app://open) %% [x](app://y) %% now.", "See … now."),
        ("An #owl hunts at night. #birds", "An owl hunts at night."),
    ],
)
def test_an_excerpt_opens_with_what_the_note_says(make_vault, text, excerpt):
    assert make_vault({"a.md": text}).graph(excerpts=True).nodes["a.md"].get("excerpt") == excerpt
