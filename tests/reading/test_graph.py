import pytest

from tests.support import edges, titles

NOTES = {
    "Index.md": "",
    "art/Sketch.md": "",
    "art/deep/Sketch.md": "",
    "art/Index.md": "",
    "art/deep/Index.md": "",
    "bio/Cell.md": "---\naliases: [Unit of life]\n---\n# The cell | 细胞",
    "Part 3- Sums.md": "",
    "v1.2.md": "",
    "C.md": "",
    "Issue #12 notes.md": "",
    "Tea pot.md": "",
    "Tea.md": "",
    "slash.md": "# Input/Output",
}


@pytest.mark.parametrize(
    ("source", "link", "target"),
    [
        ("art/a.md", "[[index]]", "Index.md"),
        ("art/deep/a.md", "[[sketch]]", "art/deep/Sketch.md"),
        ("a.md", "[[Sketch]]", "art/Sketch.md"),
        ("art/a.md", "[a [b] `c`](Index.md)", "art/Index.md"),
        ("bio/a.md", "[[Index]]", "Index.md"),
        ("a.md", "[[deep/Index.md]]", "art/deep/Index.md"),
        ("art/deep/a.md", "[x](../Index.md)", "art/Index.md"),
        ("art/a.md", "[x](/Index.md)", "Index.md"),
        ("a.md", "[x](bio/Cell)", "bio/Cell.md"),
        ("a.md", "[[The cell \\| 细胞]]", "bio/Cell.md"),
        ("a.md", "[[UNIT OF LIFE#^block|shown]]", "bio/Cell.md"),
        ("a.md", "| [[Cell\\|shown]] |", "bio/Cell.md"),
        ("a.md", "[[Cell/Membrane]]", "bio/Cell.md"),
        ("a.md", "[[Input\\/Output]]", "slash.md"),
        ("a.md", "[[Part 3: Sums]]", "Part 3- Sums.md"),
        ("a.md", "[[Issue #12 notes#Fix]]", "Issue #12 notes.md"),
        ("a.md", "[[v1.2]]", "v1.2.md"),
        ("a.md", "[[Tea|pot]]", "Tea.md"),
        ("a.md", "[[C++]]", "missing:c++"),
        ("a.md", "[[C#]]", "missing:c#"),
        ("a.md", "[[Node.js#Streams]]", "missing:node.js"),
        ("a.md", "[x](Gone%20Away.md)", "missing:gone away"),
        ("a.md", "![[Tea.png]] [x](Tea.pdf) [y](/about/) [[data.py]] [[https://a.example]] [[#Here]] [[a]]", None),
    ],
)
def test_where_a_link_leads(make_vault, source, link, target):
    graph = make_vault({**NOTES, source: link}).graph(include_missing=True)
    assert [to for _, to, kind in graph.out_edges(source, data="kind") if kind == "link"] == [target] * bool(target)


def test_kinds(make_vault):
    graph = make_vault(
        {
            "concepts/Idea.md": "",
            "places/Home.md": "",
            "Typed.md": "---\ntype: Place\n---\n",
            "02 Journal/Walk.md": "",
            "Jan 5th, 2024.md": "",
            "Essay.md": "#writing/2020",
            "[Lecture 2] Rings.md": "",
            "lectures/Loose.md": "",
            "Tagged.md": "#课程/代数",
            "Algebra.md": "#Courses [[Lecture 1]] [[\\[Lecture 2\\] Rings]] [[Loose]]",
            "Analysis.md": "[[第一讲]] [[第二讲]] [[第十二讲]]",
            "Degree.md": "[[Algebra]] [[Analysis]]",
            "Two.md": "[[Lecture 1]] [[lecture 1]] [[Lecture 7]] [[Algebra]]",
            "1984.md": "",
        }
    ).graph(include_private=True)
    assert titles(graph, "course") == ["Algebra", "Analysis", "Degree"]
    assert titles(graph, "lecture") == ["Loose", "Tagged", "[Lecture 2] Rings"]
    assert titles(graph, "diary") == ["Essay", "Jan 5th, 2024", "Walk"]
    assert (titles(graph, "concept"), titles(graph, "place")) == (["Idea"], ["Home", "Typed"])
    assert titles(graph, "note") == ["1984", "Two"]


@pytest.mark.parametrize(
    "files",
    [
        {"Plan.md": "[[x/Lecture 1]] [第二讲](%E7%AC%AC%E4%BA%8C%E8%AE%B2.md) [[ＬＥＣＴＵＲＥ 3|last]]"},
        {"Plan.md": "[[a]] [[b]] [[c]]", "lectures/a.md": "", "lectures/b.md": "", "lectures/c.md": ""},
        {"Plan.md": "[[a]] [[b]] [[第3講]]", "lectures/a.md": "", "lectures/b.md": ""},
        {"Plan.md": "[[a]] [[b]]", "a.md": "type:: course", "b.md": "type:: course"},
    ],
)
def test_the_fewest_links_that_make_a_course(make_vault, files):
    assert "Plan" in titles(make_vault(files).graph(), "course")
    assert make_vault({}).search("title:plan").hits[0].kind == "course"


def test_lectures_follow_each_other_within_a_course(make_vault):
    tagged = {"Lecture 2.md": "#Courses/A", "x/Lecture 10.md": "#courses/a #Courses", "Lecture 3.md": "#Courses/B"}
    by_folder = {"y/第九讲.md": "", "y/第十一讲.md": "", "z/第十讲.md": ""}
    assert edges(make_vault(tagged | by_folder).graph(), "next") == [
        ("Lecture 2", "Lecture 10"),
        ("第九讲", "第十一讲"),
    ]


def test_a_lecture_with_a_narrower_tag_stays_in_its_course(make_vault):
    notes = {"Lecture 1.md": "#Courses/U/A", "Lecture 2.md": "#Courses/U/A #Courses/U/A/Hard #Courses/U"}
    notes |= {"Lecture 2.5.md": "#Courses/U/A", "Lecture 3.md": "#Courses/U/B #Courses/U"}
    assert edges(make_vault(notes).graph(), "next") == [("Lecture 1", "Lecture 2"), ("Lecture 2", "Lecture 2.5")]


def test_a_tag_is_one_node_spelt_as_most_notes_spell_it(make_vault):
    graph = make_vault({"a.md": "#ml/Deep", "b.md": "#ML/deep #ML", "c.md": "#ML/Deep"}).graph()
    assert titles(graph, "tag") == ["ML", "ML/Deep"]
    assert edges(graph, "subtag") == [("ML/Deep", "ML")]
    assert edges(graph, "tagged") == [("a", "ML/Deep"), ("b", "ML"), ("b", "ML/Deep"), ("c", "ML/Deep")]
