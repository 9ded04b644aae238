import stat
from random import Random

import pytest

from kg import Vault
from kg.export.formats import as_json
from tests.random_notes import edit, random_vault
from tests.support import write_files

QUERIES = [
    "run",
    "red apple",
    "均值",
    "sample mean",
    "ru*",
    "aples",
    "kind:course",
    "place:Tokyo",
    '"the red" OR #fruit',
]


def answers(vault):
    graph = as_json(vault.graph(include_private=True, include_missing=True), None)
    return [vault.search(query, limit=0) for query in QUERIES], graph, vault.list(), vault.check()


@pytest.mark.parametrize("seed", range(6))
def test_after_any_edits_the_cache_answers_like_a_fresh_one(tmp_path, monkeypatch, seed):
    random = Random(seed)
    root = write_files(tmp_path / "vault", random_vault(random, 20))
    vault = Vault(root)
    for round_number in range(5):
        monkeypatch.setenv("KG_CACHE_DIR", str(tmp_path / "kept"))
        for _ in range(random.randint(1, 6)):
            edit(random, root)
            random.choice([vault.index, vault.check, lambda: vault.search("run"), lambda: None])()
        kept = answers(vault)
        monkeypatch.setenv("KG_CACHE_DIR", str(tmp_path / f"fresh{round_number}"))
        assert kept == answers(vault)


def test_only_changed_files_are_read_again(make_vault):
    vault = make_vault({"a.md": "one", "b.md": "two", "c.md": "three"})
    assert (vault.index().read, vault.index().read) == (3, 0)
    make_vault({"a.md": "other", "b.md": "two"})
    (vault.root / "c.md").unlink()
    assert vault.index()[3:5] == (1, 1)
    assert vault.index(rebuild=True).read == 2


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
        lambda path: path.write_bytes(b"rubbish" * 1000),
        lambda path: path.write_bytes(path.read_bytes().replace(b"running", b"rusting")),
    ],
)
def test_a_damaged_cache_file_is_rebuilt(make_vault, tmp_path, damage):
    vault = make_vault(random_vault(Random(0), 20))
    expected = answers(vault)
    for pattern in ("lock", "*.sqlite", "*.trm", "*.pst"):
        damage(next((tmp_path / "cache").glob(f"*/{pattern}")))
        assert answers(vault) == expected


def test_many_edits_leave_few_segments(make_vault, tmp_path):
    vault = make_vault({})
    for number in range(64):
        make_vault({f"{number}.md": "otter"})
        assert vault.search("otter", limit=1).total == number + 1
    assert len(list((tmp_path / "cache").glob("*/*.trm"))) <= 6


def test_the_cache_is_its_owners_alone_and_can_be_cleared(make_vault, tmp_path):
    vault = make_vault({"a.md": "otter"})
    vault.index()
    assert [path.name for path in vault.root.iterdir()] == ["a.md"]
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in (tmp_path / "cache").rglob("*")} == {0}
    vault.clear_cache()
    assert list((tmp_path / "cache").iterdir()) == []
