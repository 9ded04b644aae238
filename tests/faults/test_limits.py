"""Under a cap on memory and CPU time that anything quadratic would break."""

import json
import re

import pytest

from tests.faults.conditions import MEGABYTE, capped, with_little_memory

REPEATS, DEEP = "aliases repeat too much", "(nesting depth|nested too deeply)"
YAML_BOMBS = {
    "aliases of aliases": (
        "a0: &a0 [x, y]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30)) + "tags: *a29",
        REPEATS,
    ),
    "many aliases of a list": (f"a: &a [{'x,' * 30_000}]\nconcepts:\n  add: [{'*a,' * 30_000}]", REPEATS),
    "many keys with one text": (f"a: &a {'x ' * 50_000}\n" + "tags: *a\n" * 15_000, REPEATS),
    "an alias of itself": ("tags: &a [*a, *a]", REPEATS),
    "nested lists": ("tags: " + "[" * 100_000 + "]" * 100_000, DEEP),
    "nested keys": ("tags: " + "{a: " * 50_000 + "}" * 50_000, DEEP),
    "nested dashes": ("tags:\n" + "- " * 100_000 + "x", DEEP),
}
TOML_BOMBS = {
    "a dotted key": ("a" + ".a" * 100_000 + " = 1", DEEP),
    "a dotted table": ("title = 'x'\n[a" + ' . "a"' * 30_000 + "]", DEEP),
    "nested arrays": ("tags = " + "[" * 100_000 + "]" * 100_000, DEEP),
    "a long number": ("title = " + "1" * 100_000, "4300 digits"),
}
FRONT_MATTER_BOMBS = {
    name: (f"{rule}\n{block}\n{rule}\n", cause)
    for rule, bombs in (("---", YAML_BOMBS), ("+++", TOML_BOMBS))
    for name, (block, cause) in bombs.items()
}


@pytest.mark.parametrize("mark", ["[[", "$", "#", ">", "`", "<a ", "](", "%%", " ", "\n", "#a b ", "中"])
def test_a_megabyte_of_one_mark(kg, make_vault, mark):
    make_vault({"a.md": f"otter {mark * (MEGABYTE // len(mark))}\n\n#private", "b.md": mark * (MEGABYTE // 9)})
    assert json.loads(kg("search", "otter", "--json", preexec_fn=capped).stdout)["total"] == 1
    nodes = json.loads(kg("graph", "--json", "--excerpts", preexec_fn=capped).stdout)["nodes"]
    assert [node["path"] for node in nodes if node["path"]] == ["b.md"]


def test_what_is_too_large_is_skipped_with_a_message(kg, make_vault):
    make_vault(
        {"big.md": "otter " * 3_600_000, "head.md": "---\n" + "key: otter\n" * 30_000 + "---\n", "a.md": "otter"}
    )
    done = kg("search", "otter", "--json", preexec_fn=capped)
    assert [hit["path"] for hit in json.loads(done.stdout)["hits"]] == ["a.md"]
    assert done.stderr.splitlines() == [
        "kg: big.md: skipped: it is over 20 MB",
        "kg: head.md: skipped: its front matter is over 256 KB",
    ]


def test_what_is_just_small_enough_is_read(kg, make_vault):
    front_matter = "---\n" + "key: value\n" * 23_000 + "title: Otter\n---\n"
    make_vault({"head.md": front_matter, "big.md": f"{'x' * 99}\n" * 209_000 + "otter"})
    done = kg("search", "otter", "--json", preexec_fn=capped)
    assert ([hit["title"] for hit in json.loads(done.stdout)["hits"]], done.stderr) == (["Otter", "big"], "")


@pytest.mark.parametrize("name", FRONT_MATTER_BOMBS)
def test_front_matter_that_would_blow_up_is_broken_and_its_note_private(kg, make_vault, name):
    front_matter, cause = FRONT_MATTER_BOMBS[name]
    make_vault({"bomb.md": f"{front_matter}otter", "a.md": "otter"})
    done = kg("search", "otter", "--json", preexec_fn=with_little_memory)
    assert json.loads(done.stdout)["total"] == 2
    assert re.fullmatch(rf"kg: bomb.md:\d+: broken front matter .*{cause}.*counts as private\n", done.stderr)


@pytest.mark.parametrize("name", YAML_BOMBS)
def test_a_config_that_would_blow_up_is_refused(kg, make_vault, name):
    config, cause = YAML_BOMBS[name]
    make_vault({"kg.yaml": config, "a.md": "otter"})
    done = kg("search", "otter", status=1, preexec_fn=with_little_memory)
    assert re.fullmatch(rf"kg: kg.yaml:\d+: .*{cause}\n", done.stderr)


@pytest.mark.parametrize("head", ["#tag{} ", "a#glued{} "])
def test_a_diary_with_very_many_tags_and_entries(kg, make_vault, head):
    tags = "".join(map(head.format, range(10_000)))
    make_vault({"Diary/all.md": f"{tags}\n" + "## 2020-01-02\nRain.\n" * 10_000})
    assert json.loads(kg("index", "--json", preexec_fn=with_little_memory).stdout)["notes"] == 1


@pytest.mark.parametrize(
    ("longest", "too_long", "cause"),
    [
        ("otter " * 333 + "  ", "otter " * 333 + "   x", "2,000"),
        ("(" * 50 + "otter" + ")" * 50, "(" * 51 + "otter" + ")" * 51, "50"),
    ],
    ids=["length", "depth"],
)
def test_a_query_is_answered_up_to_its_limit_and_refused_past_it(kg, make_vault, longest, too_long, cause):
    make_vault({"a.md": "otter"})
    assert json.loads(kg("search", longest, "--json", preexec_fn=with_little_memory).stdout)["total"] == 1
    (line,) = kg("search", too_long, status=2, preexec_fn=with_little_memory).stderr.splitlines()
    assert cause in line


def test_a_tag_or_link_past_500_characters_is_text(kg, make_vault):
    make_vault({"a.md": f"#{'t' * 500} #{'u' * 501} [[{'l' * 500}]] [[{'m' * 501}]] [x]({'n' * 498}.md)"})
    nodes = json.loads(kg("graph", "--json", "--include-missing", preexec_fn=capped).stdout)["nodes"]
    assert {node["title"]: node["kind"] for node in nodes} == {"a": "note", "t" * 500: "tag", "l" * 500: "missing"}
