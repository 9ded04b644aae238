"""However a tag is typed, its levels make a tree."""

import sys
import unicodedata
from random import Random

import pytest

SLASHES = [each for each in map(chr, range(sys.maxunicode)) if "/" in unicodedata.normalize("NFKC", each)]
PIECES = [
    "a",
    "A",
    "Ａ",
    "旅行",
    "ß",
    "ss",
    " ",
    "\u3000",
    "´",
    "＃",
    "\u200b",
    "\u202e",
    "\x7f",
    "\x1b",
    *SLASHES,
    "/",
    "/",
]


def test_a_full_width_slash_parts_levels(make_vault):
    graph = make_vault({"A.md": "#旅行／大理", "B.md": "#旅行/大理/古城"}).graph()
    subtags = {(source, target) for source, target, kind in graph.edges(data="kind") if kind == "subtag"}
    assert subtags == {("tag:旅行/大理/古城", "tag:旅行/大理"), ("tag:旅行/大理", "tag:旅行")}


@pytest.mark.parametrize("seed", range(4))
def test_both_ends_of_each_edge_are_nodes(make_vault, seed):
    random = Random(seed)
    tags = ["".join(random.choices(PIECES, k=random.randint(1, 6))) for _ in range(150)]
    vault = make_vault({f"{number}.md": f"#[[{tag}]]\n\n#{tag}" for number, tag in enumerate(tags)})
    graph = vault.graph()
    assert [id_ for id_, kind in graph.nodes(data="kind") if not kind] == []
    assert {each.node.id for each in vault.list(kind="tag").nodes} == {id_ for id_ in graph if id_.startswith("tag:")}
