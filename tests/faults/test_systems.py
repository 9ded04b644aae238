"""What macOS and Windows do differently, as far as it can be staged on any system."""

import errno
import os
import sys

import pytest

from kg import KgError, import_notes
from kg.notes.discovery import shown_path
from kg.system.atomic import replacing
from kg.system.files import literal_path
from kg.system.lock import locked
from kg.system.shell import command_line
from kg.system.streams import is_closed_pipe
from tests.importing.samples import archive, bundle, contents
from tests.support import found, write_files


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")


def evict(path):
    """Do as iCloud does before macOS 14."""
    path.unlink()
    path.with_name(f".{path.name}.icloud").write_text("stub")


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\notes\笔记.txt", r"C:\notes\笔记.txt"),
        (r"C:\My Notes\it's.txt", '"C:\\My Notes\\it\'s.txt"'),
        ("R&D", '"R&D"'),
        ("a,b", '"a,b"'),
        (".\\My Notes\\", '".\\My Notes\\\\"'),
    ],
)
def test_a_command_is_quoted_for_cmd_and_powershell(windows, word, quoted):
    assert command_line("kg", word) == f"kg {quoted}"


def test_a_closed_pipe_on_windows_is_an_invalid_argument(windows):
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.html"))
    assert not is_closed_pipe(OSError(errno.ENOSPC, "No space left on device"))


@pytest.mark.parametrize(
    ("root", "literal"),
    [("C:\\v", r"\\?\C:\v\a\con.md"), (r"\\nas\v", r"\\?\UNC\nas\v\a\con.md"), (r"\\?\C:\v", r"\\?\C:\v\a\con.md")],
)
def test_windows_is_given_paths_that_it_takes_literally(windows, root, literal):
    assert literal_path(root, "a/con.md") == literal


def test_a_file_that_is_open_for_a_moment_is_still_replaced(windows, tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], os.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", busy)
    with replacing(tmp_path / "graph.html") as file:
        file.write(b"new")
    assert contents(tmp_path) == {"graph.html": b"new"}


def test_a_name_with_half_a_character_can_be_shown():
    assert shown_path("cut \ud83d.md") == "cut \ufffd.md"


@pytest.mark.skipif(sys.platform == "win32", reason="SQLite does this on macOS only")
def test_the_byte_that_sqlite_writes_on_a_macs_fat_disk_is_left_in_the_lock(tmp_path):
    (tmp_path / "lock").write_bytes(b"S")
    with locked(tmp_path, lambda folder: None):
        assert (tmp_path / "lock").stat().st_size == 1


def test_the_recycle_bin_of_a_drive_holds_no_notes(make_vault):
    assert found(make_vault({"$RECYCLE.BIN/S-1/$R1.md": "otter", "a.md": "otter"}), "otter") == ["a"]


@pytest.mark.parametrize("name", ["kg.yaml", ".obsidian/daily-notes.json"])
def test_evicted_settings_are_not_taken_for_none(make_vault, name):
    vault = make_vault({name: "{}", "a.md": "otter"})
    evict(vault.root / name)
    with pytest.raises(KgError, match=f"{name}: iCloud has not downloaded it"):
        vault.graph()


def test_import_writes_nothing_in_the_place_of_an_evicted_file(tmp_path):
    dest = write_files(tmp_path / "notes", {"Mine.md": "mine"})
    import_notes(archive(tmp_path / "1.bear2bk", bundle("A", "# A")), dest)
    evict(dest / "A.md")
    evict(dest / "Mine.md")
    source = archive(tmp_path / "2.bear2bk", bundle("A", "# A\nMore."), bundle("Mine", "# Mine"))
    assert [(note.path, note.status) for note in import_notes(source, dest).notes] == [
        ("A.md", "edited"),
        ("Mine 2.md", "new"),
    ]
    assert contents(dest).keys() == {".A.md.icloud", ".Mine.md.icloud", "Mine 2.md"}
    evict(dest / ".kg-import/record.json")
    with pytest.raises(KgError, match="iCloud has not downloaded it"):
        import_notes(source, dest)


def test_a_note_evicted_from_the_source_is_not_taken_for_deleted(tmp_path):
    source = write_files(tmp_path / "in", {"A.md": "# A\n#x y", "B.md": "# B\n#x y"})
    import_notes(source, tmp_path / "notes")
    evict(source / "A.md")
    report = import_notes(source, tmp_path / "notes")
    assert (report.removed, [*map(str, report.problems)]) == ((), ["in/A.md: skipped: iCloud has not downloaded it"])
