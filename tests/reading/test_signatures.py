import time

import pytest

from kg import Vault
from kg.cache import refresh
from kg.notes.signatures import signatures_of
from tests.support import found, write_files


@pytest.fixture
def later(monkeypatch):
    """Let the stamps of files written in the test count as settled."""
    now = time.time_ns
    monkeypatch.setattr(time, "time_ns", lambda: now() + 60 * 10**9)


def test_a_file_that_is_fresh_or_gone_has_no_signature(tmp_path):
    write_files(tmp_path, {"a.md": "otter", "b.textbundle/text.md": "otter"})
    paths = ["a.md", "b.textbundle", "gone.md", "gone.textbundle"]
    assert signatures_of(str(tmp_path), paths) == [None] * 4


@pytest.mark.parametrize("processes", [1, 2])
def test_a_settled_vault_shows_each_kind_of_edit(tmp_path, monkeypatch, later, processes):
    monkeypatch.setattr(refresh, "_FILES_WORTH_TWO_PROCESSES", 2)
    files = {"a.md": "otter", "b.TextBundle/text.md": "otter", "sub/c.md": "otter", "sub/d.md": "otter"}
    vault = Vault(write_files(tmp_path / "vault", files), processes=processes)
    assert (vault.index().read, vault.index().read) == (4, 0)
    for name in files:
        write_files(vault.root, {name: "a heron"})
        assert vault.index().read == 1
    (vault.root / "sub/c.md").rename(vault.root / "e.md")
    assert found(vault, "heron") == ["a", "b", "d", "e"]
    (vault.root / "sub/d.md").unlink()
    assert found(vault, "heron") == ["a", "b", "e"]
