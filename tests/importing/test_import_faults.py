"""Real processes that are killed, interrupted, run at once, or refused by the disk."""

import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from kg.importers.run import import_notes
from tests.importing.samples import archive, bundle, contents

resource = pytest.importorskip("resource")

# Runs the command, and sends itself a signal just before its nth renaming of a file: each is one step of an import.
SIGNALLED = """
import os, sys
from kg.cli.main import main
signal, left = int(sys.argv.pop(1)), [int(sys.argv.pop(1))]
def hook(event, _):
    if event == "os.rename":
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal)
sys.addaudithook(hook)
main()
"""
# Root may write anywhere, so once the code is loaded it becomes another user.
UNPRIVILEGED = """
import os, bs4.dammit, encodings.cp437, kg.cli.group, kg.cli.import_, kg.importers.run
from kg.cli.main import main
if os.getuid() == 0:
    os.setuid(65534)
main()
"""


def python(script, *args, **options):
    return subprocess.run([sys.executable, "-c", script, *map(str, args)], capture_output=True, text=True, **options)


def version(tmp_path, number):
    changed = bundle("Changed", f"# Changed\n{number}", {"a.png": f"picture {number}"})
    others = [bundle("Edited", f"# Edited\n{number}"), bundle("Renamed", f"# Renamed {number}")]
    return archive(tmp_path / f"{number}.bear2bk", changed, *others, bundle(f"Only {number}", "# Short-lived"))


def outside_trash(dest):
    return {path: content for path, content in contents(dest).items() if not path.startswith(".trash/")}


@pytest.fixture
def dest(tmp_path):
    """The first version, with one note edited."""
    import_notes(version(tmp_path, 1), tmp_path / "notes")
    (tmp_path / "notes/Edited.md").write_text("mine")
    return tmp_path / "notes"


def after_import(tmp_path, dest, number):
    copy = shutil.copytree(dest, tmp_path / f"expected {number}")
    import_notes(version(tmp_path, number), copy)
    return outside_trash(copy)


def test_a_kill_at_any_step_loses_no_edit_and_invents_none(tmp_path, dest):
    whole_files = {*contents(dest).values(), *after_import(tmp_path, dest, 2).values()}
    expected = after_import(tmp_path, dest, 3)
    for step in count(1):
        folder = shutil.copytree(dest, tmp_path / f"step {step}")
        done = python(SIGNALLED, int(signal.SIGKILL), step, "import", version(tmp_path, 2), folder)
        if done.returncode != -signal.SIGKILL:
            break
        assert {content for path, content in contents(folder).items() if not path.endswith(".tmp")} <= whole_files
        assert [each.path for each in import_notes(version(tmp_path, 3), folder).edited] == ["Edited.md"]
        assert outside_trash(folder) == expected
        assert not list(folder.rglob("*.tmp"))
    assert done.returncode == 0
    assert step > 6


def test_ctrl_c_leaves_nothing_half_written(tmp_path, dest):
    expected = after_import(tmp_path, dest, 2)
    done = python(SIGNALLED, int(signal.SIGINT), 4, "import", version(tmp_path, 2), dest)
    assert (done.returncode, done.stderr) == (130, "")
    assert not list(dest.rglob("*.tmp"))
    import_notes(version(tmp_path, 2), dest)
    assert outside_trash(dest) == expected


@pytest.mark.parametrize("room", [100, 20_000])
def test_a_full_disk_is_an_error_and_keeps_the_old_note(tmp_path, dest, kg, room):
    before = (dest / "Changed.md").read_bytes()
    source = archive(tmp_path / "big.bear2bk", bundle("Changed", "# Changed\n" + "word " * 10_000))
    done = kg(
        "import", source, dest, status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    )
    assert done.stderr == f"kg: cannot write to {dest}: File too large\n"
    assert (dest / "Changed.md").read_bytes() == before
    assert not list(dest.rglob("*.tmp"))
    assert [note.status for note in import_notes(source, dest).notes] == ["updated"]


def test_an_unwritable_destination_is_an_error():
    with TemporaryDirectory() as name:  # Unlike pytest's folder, one that another user can be let into.
        folder = Path(name)
        source = version(folder, 1)
        source.chmod(0o644)
        (folder / "notes").mkdir(0o555)
        folder.chmod(0o755)
        done = python(UNPRIVILEGED, "import", source, folder / "notes")
        assert done.returncode == 1
        assert done.stderr == f"kg: cannot write to {(folder / 'notes').resolve()}: Permission denied\n"
        assert not os.listdir(folder / "notes")


def test_imports_at_once_take_turns(tmp_path):
    dest = tmp_path / "notes"
    sources = [
        archive(tmp_path / f"{number}.bear2bk", *(bundle(f"N{n}", f"# N{n}\n{number}") for n in range(60)))
        for number in range(3)
    ]
    command = [sys.executable, "-c", "from kg.cli.main import main; main()", "import"]
    running = [subprocess.Popen([*command, source, dest], stdout=subprocess.DEVNULL) for source in sources]
    assert [process.wait() for process in running] == [0, 0, 0]
    files = contents(dest)
    assert (len(files), len({content[-1] for content in files.values()})) == (60, 1)
    assert import_notes(sources[0], dest).edited == ()
