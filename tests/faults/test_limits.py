"""Under a cap on memory and CPU time that anything quadratic would break."""

import json
import resource

import pytest

MEGABYTE = 1_000_000


def capped():
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    resource.setrlimit(resource.RLIMIT_DATA, (2000 * MEGABYTE, 2000 * MEGABYTE))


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
