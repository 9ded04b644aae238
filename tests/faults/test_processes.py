"""Real commands meet real faults; the next answer is always right."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from kg import Vault
from tests.faults.conditions import with_full_disk, without_privileges
from tests.random_notes import note_text, sentence
from tests.support import KG, PROJECT, write_files

NOTES = 900
# Runs the command with workers started as on macOS. Each says when it starts to load, and waits there.
SPAWNING = """
import pathlib, signal, time
import kg.system.workers
from kg.cli.main import main
if __name__ == "__main__":
    kg.system.workers._START_METHOD, kg.system.workers.usable_cores = "spawn", lambda: 2
    main()
pathlib.Path("loading").touch()
while not pathlib.Path("interrupted").exists():
    time.sleep(0.01)
"""
# Runs the command, and sends itself a signal just as it is about to put a new file in place.
STOPPED_WRITING = """
import os, sys
from kg.cli.main import main
signal = int(sys.argv.pop(1))
sys.addaudithook(lambda event, args: event == "os.rename" and ".kg-" in str(args[0]) and os.kill(os.getpid(), signal))
main()
"""


@pytest.fixture
def large_vault(tmp_path):
    random = Random(0)
    return write_files(
        tmp_path / "vault",
        {f"{n % 9}/{n}.md": f"otter\n\n{note_text(random)}{sentence(random, 200)}" for n in range(NOTES)},
    )


def start(tmp_path, *args, **options):
    return subprocess.Popen([KG, *args], cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)


def total(kg, query="otter", **options):
    return json.loads(kg("search", query, "--json", **options).stdout)["total"]


def wait_for(folder, pattern):
    deadline = time.monotonic() + 60
    while not any(folder.glob(pattern)) and time.monotonic() < deadline:
        time.sleep(0.005)


def test_kill_at_any_point(kg, tmp_path, large_vault):
    random = Random(1)
    for number in range(8):
        write_files(large_vault, {f"new{number}.md": "otter"})
        process = start(tmp_path, *random.choice([["index", "--rebuild"], ["search", "otter"]]))
        time.sleep(random.uniform(0.05, 1.0))
        process.kill()
        process.communicate(timeout=60)  # Returns only when the workers have closed the pipes too.
        assert total(kg) == NOTES + number + 1


@pytest.mark.parametrize("moment", ["*/notes.sqlite", "*/*.trm"])
def test_ctrl_c(kg, tmp_path, large_vault, moment):
    process = start(tmp_path, "search", "otter", "--limit", "0", start_new_session=True)
    wait_for(tmp_path / "cache", moment)
    os.killpg(process.pid, signal.SIGINT)
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors) == (130, b"")
    assert total(kg) == NOTES


def test_ctrl_c_while_workers_start_as_on_macos(kg, tmp_path, large_vault):
    (tmp_path / "spawning.py").write_text(SPAWNING)
    command = [sys.executable, "spawning.py", "index"]
    process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, start_new_session=True)
    wait_for(tmp_path, "loading")
    os.killpg(process.pid, signal.SIGINT)
    (tmp_path / "interrupted").touch()
    assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
    assert total(kg) == NOTES


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
def test_a_stopped_export_leaves_the_old_one_whole(tmp_path, make_vault, stop, status):
    make_vault({"a.md": "otter"})
    (tmp_path / "graph.html").write_text("old")
    done = subprocess.run([sys.executable, "-c", STOPPED_WRITING, str(int(stop)), "graph"], cwd=tmp_path)
    assert (done.returncode, (tmp_path / "graph.html").read_text()) == (status, "old")
    assert stop == signal.SIGKILL or sorted(os.listdir(tmp_path)) == ["cache", "graph.html", "vault"]


@pytest.mark.parametrize("damage", [os.unlink, lambda path: os.truncate(path, path.stat().st_size // 2)])
def test_a_deleted_or_truncated_cache_file(kg, tmp_path, make_vault, damage):
    make_vault({"a.md": "otter", "b.md": "otter heron"})
    assert total(kg) == 2
    for pattern in ("lock", "*.sqlite", "*.trm", "*.pst"):
        damage(next((tmp_path / "cache").glob(f"*/{pattern}")))
        assert (total(kg), total(kg, "heron")) == (2, 1)


def test_a_cache_from_another_version(tmp_path, make_vault):
    make_vault({"a.md": "otter", "b.md": "heron"})
    for version in ("old", "new"):
        shutil.copytree(PROJECT / "kg", tmp_path / version / "kg", ignore=shutil.ignore_patterns("__pycache__"))
    # The old version reads every note differently.
    with open(tmp_path / "old/kg/text/decoding.py", "a") as source:
        source.write("\ndef clean(text):\n    return text.replace('heron', 'otter')\n")

    def total_by(version):
        command = [sys.executable, "-m", "kg", "--vault", "../vault", "search", "otter", "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path / version))["total"]

    assert [total_by(version) for version in ("old", "new", "old")] == [2, 1, 2]


def test_an_edit_that_keeps_size_and_mtime(kg, make_vault):
    note = make_vault({"a.md": "otter"}).root / "a.md"
    # Once while the file is fresh, and once after its stamps have settled.
    for word, wait in (("heron", 0), ("raven", 2.1)):
        time.sleep(wait)
        kg("index")
        before = note.stat()
        note.write_text(word)
        os.utime(note, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert json.loads(kg("search", word, "--json").stdout)["hits"][0]["passages"][0]["text"] == word


def test_six_commands_at_once(tmp_path, large_vault):
    others = [start(tmp_path, *args) for args in (["index", "--rebuild"], ["index", "--clear"], ["graph", "--json"])]
    searches = [start(tmp_path, "search", "otter", "--json") for _ in range(3)]
    assert [json.loads(each.communicate()[0])["total"] for each in searches] == [NOTES] * 3
    assert [(each.communicate()[1], each.returncode) for each in others] == [(b"", 0)] * 3


def test_notes_edited_and_deleted_during_a_read(kg, large_vault):
    def churn():
        for number, path in enumerate(sorted(large_vault.rglob("*.md"))[:600]):
            path.unlink() if number % 2 else path.write_text("heron")
            time.sleep(0.002)

    editor = threading.Thread(target=churn)
    editor.start()
    kg("index")
    editor.join()
    assert (total(kg), total(kg, "heron")) == (NOTES - 600, 300)


def test_a_full_disk(kg, tmp_path, large_vault):
    assert "cannot use the cache" in kg("index", status=1, preexec_fn=with_full_disk).stderr
    assert total(kg) == NOTES


def test_a_failed_export_leaves_the_old_one_whole(kg, tmp_path, make_vault):
    make_vault({"a.md": "otter"})
    (tmp_path / "graph.html").write_text("old")
    kg("graph", "--json")
    failure = kg("graph", status=1, preexec_fn=lambda: with_full_disk(400_000))
    assert failure.stderr == "kg: cannot write graph.html: File too large\n"
    assert (tmp_path / "graph.html").read_text() == "old"
    assert sorted(os.listdir(tmp_path)) == ["cache", "graph.html", "vault"]


def test_folders_that_cannot_be_written(kg, tmp_path, make_vault):
    make_vault({"a.md": "otter"})
    (tmp_path / "site").mkdir(0o555)
    failure = kg("graph", "-o", "site/a.json", status=1, preexec_fn=without_privileges)
    assert failure.stderr == "kg: cannot write site/a.json: Permission denied\n"
    next((tmp_path / "cache").iterdir()).chmod(0o500)
    make_vault({"b.md": "otter"})
    (line,) = kg("search", "otter", status=1, preexec_fn=without_privileges).stderr.splitlines()
    assert "KG_CACHE_DIR" in line


def test_what_cannot_be_read_is_named_and_the_rest_is_read(kg, tmp_path, make_vault):
    root = make_vault(
        {"a.md": "otter", "locked.md": "otter", "shut/b.md": "otter", "binary.md": bytes(range(9)) * 99}
    ).root
    write_files(tmp_path, {"outside.md": "otter"})
    (root / "locked.md").chmod(0)
    (root / "shut").chmod(0)
    os.mkfifo(root / "pipe.md")
    for link, target in {"loop": ".", "self.md": "self.md", "out.md": "../outside.md", "twin.md": "a.md"}.items():
        (root / link).symlink_to(target)
    assert total(kg, preexec_fn=without_privileges) == 1
    problems = json.loads(kg("check", "--json", status=1, preexec_fn=without_privileges).stdout)["problems"]
    assert [each["path"] for each in problems] == ["binary.md", "locked.md", "out.md", "pipe.md", "self.md", "shut"]
    (root / "locked.md").chmod(0o600)
    (root / "shut").chmod(0o700)
    assert total(kg) == 3


def test_a_closed_pipe(tmp_path, large_vault):
    process = start(tmp_path, "search", "otter", "--limit", "0")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_closed_pipe_for_messages_does_not_stop_the_work(tmp_path, make_vault):
    make_vault({"a.md": "otter", "warned.md": "---\ntags: [\n---\n"})
    process = start(tmp_path, "graph", "-o", "graph.json")
    process.stderr.close()
    assert (process.stdout.read()[:5], process.wait(), (tmp_path / "graph.json").exists()) == (b"Wrote", 0, True)


def test_workers_started_as_on_macos_and_windows(tmp_path, large_vault):
    script = "import kg, kg.system.workers as w; w._START_METHOD = 'spawn';"
    script += "print(kg.Vault('vault', processes=2).search('otter')[0])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"%d\n" % NOTES


def test_threads_share_a_vault(large_vault):
    vault = Vault(large_vault)
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda query: vault.search(query).total, ["otter"] * 4)) == [NOTES] * 4


def test_edits_are_seen_when_another_core_looks_for_them(kg, large_vault):
    write_files(large_vault, {f"more/{number}.md": "otter" for number in range(200)})
    assert total(kg) == NOTES + 200
    (large_vault / "more/0.md").unlink()
    write_files(large_vault, {"more/1.md": "heron"})
    assert (total(kg), total(kg, "heron")) == (NOTES + 198, 1)


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_output_that_cannot_be_written(tmp_path, make_vault, form):
    make_vault({"a.md": "otter"})
    with open("/dev/full", "wb") as full:
        done = subprocess.run([KG, "list", *form], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"kg: cannot write the output: No space left on device\n")
