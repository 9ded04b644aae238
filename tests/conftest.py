import subprocess

import pytest

from tests.support import KG, write_files


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("KG_CACHE_DIR", str(tmp_path / "cache"))
    for name in ("KG_VAULT", "KG_DEFAULT_VAULT", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def make_vault(tmp_path):
    """Write `{path: text or bytes}` into the test's vault, and return the Vault."""

    def make(files):
        from kg import Vault

        return Vault(write_files(tmp_path / "vault", files))

    return make


@pytest.fixture
def kg(tmp_path):
    """Run the real command in the test's folder, where `make_vault` puts `./vault`."""

    def run(*args, status=0, **options):
        command = [KG, *map(str, args)]
        done = subprocess.run(command, **{"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", **options})
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    return run
