import json
import shutil

import pytest

from kg.errors import KgError
from kg.importers.run import import_notes
from tests.importing.samples import TOP, archive, bundle, contents, import_text, paragraphs, read_back
from tests.support import write_files

A = bundle("A", "# A\n![](assets/a.png)", {"a.png": "picture"})
B = bundle("B", "# B\nfirst")
NEW_B = bundle("B", "# B\nsecond")


@pytest.fixture
def dest(tmp_path):
    return tmp_path / "notes"


@pytest.fixture
def again(tmp_path, dest):
    """Import A and B, and return a function that imports a later backup."""
    import_notes(archive(tmp_path / "March.bear2bk", A, B), dest)
    return lambda *bundles, **options: import_notes(archive(tmp_path / "April.bear2bk", *bundles), dest, **options)


def statuses(report):
    return {note.path: note.status for note in report.notes}


def test_only_what_changed_is_written(again, dest):
    untouched = (dest / "A.md").stat().st_ino
    report = again(A, NEW_B, bundle("C", "# C"))
    assert statuses(report) == {"A.md": "unchanged", "B.md": "updated", "C.md": "new"}
    assert (dest / "B.md").read_text().endswith("second")
    assert (dest / "A.md").stat().st_ino == untouched


def test_a_dry_run_reports_the_same_and_writes_nothing(again, dest):
    before = contents(dest)
    planned = again(NEW_B, dry_run=True)
    assert contents(dest) == before
    assert planned._replace(dry_run=False) == again(NEW_B)


def test_what_is_gone_goes_to_the_trash_and_overwrites_nothing_there(again, dest):
    write_files(dest, {".trash/A.md": "mine"})
    assert again(B).removed == ("A.md", "assets/A/a.png")
    assert contents(dest).keys() == {"B.md", ".trash/A.md", ".trash/A 2.md", ".trash/assets/A/a.png"}
    assert (dest / ".trash/A.md").read_text() == "mine"


@pytest.mark.parametrize(
    ("later", "source"),
    [([B], "unchanged"), ([NEW_B], "changed"), ([bundle("B", "# Renamed")], "changed"), ([], "gone")],
)
def test_an_edited_note_stays_and_is_listed_each_time(again, dest, later, source):
    (dest / "B.md").write_text("mine")
    before = contents(dest)
    for _ in range(2):
        assert again(A, *later).edited == (("B.md", source),)
        assert contents(dest) == before


def test_an_edited_note_that_became_private_in_the_source_is_pointed_out(again, dest):
    (dest / "B.md").write_text("mine")
    assert again(A, bundle("B", "# B\n#private")).edited == (("B.md", "private"),)


def test_an_edited_note_keeps_its_attachments_and_an_edited_attachment_stays(again, dest):
    (dest / "assets/A/a.png").write_text("retouched")
    assert again(bundle("A", "# A\n![](assets/a.png)", {"a.png": "new"}), B).edited == (("assets/A/a.png", "changed"),)
    assert (dest / "assets/A/a.png").read_text() == "retouched"
    write_files(dest, {"assets/A/a.png": "picture", "A.md": "mine"})
    assert again(B).removed == ()


def test_a_deleted_note_comes_back(again, dest):
    (dest / "B.md").unlink()
    assert statuses(again(A, NEW_B))["B.md"] == "new"


def test_a_note_renamed_in_the_source_is_renamed_here(again, dest):
    report = again(A, bundle("B", "# b\nfirst"))
    assert (statuses(report)["b.md"], report.removed) == ("updated", ("B.md",))


def test_a_note_that_was_filed_elsewhere_is_updated_there(again, dest):
    (dest / "Diary").mkdir()
    (dest / "A.md").rename(dest / "Diary/Mine.md")
    assert statuses(again(A, B)) == {"Diary/Mine.md": "updated", "B.md": "unchanged"}
    assert "(../assets/A/a.png)" in (dest / "Diary/Mine.md").read_text()
    assert read_back(dest, "Diary/Mine.md").private


def test_the_users_own_files_are_never_taken(again, dest):
    mine = {"c.md": b"mine", "assets/C/c.png": b"mine too"}
    write_files(dest, mine)
    assert "C 2.md" in statuses(again(A, B, bundle("C", "# C\n![](assets/c.png)", {"c.png": "x"})))
    assert "(assets/C/c%202.png)" in (dest / "C 2.md").read_text()
    again(A)
    assert mine.items() <= contents(dest).items()


def test_an_edit_made_during_the_import_is_kept(again, dest):
    def edit(label, done, total):
        if (label, done) == ("Writing", 1):
            write_files(dest, {"B.md": "mine", "C.md": "mine"})

    report = again(bundle("A", "# A\nchanged"), NEW_B, bundle("C", "# C"), progress=edit)
    assert [each.path for each in report.edited] == ["B.md", "C.md"]
    again(NEW_B, bundle("C", "# C"))
    assert (dest / "B.md").read_text() == (dest / "C.md").read_text() == "mine"


def test_a_note_that_cannot_be_read_this_time_is_not_taken_for_gone(again, dest):
    assert again(A, B | {f"{TOP}/B.textbundle/info.json": "{"}).removed == ()
    assert statuses(again(A, NEW_B))["B.md"] == "updated"


def test_another_source_leaves_the_backups_notes_alone(again, dest, tmp_path):
    report = import_text(tmp_path, paragraphs("**Lecture 1**", "#Courses/A", "Text"))
    assert (report.removed, report.from_other_sources) == ((), 2)
    assert again(A, B).removed == ()


def test_merged_text_is_recognised_under_a_new_name(tmp_path, dest):
    notes = [paragraphs(f"**Lecture {number}**", "#Courses/A", "Text") for number in range(3)]
    import_text(tmp_path, "".join(notes))
    (tmp_path / "later.txt").write_text("".join(notes[1:]))
    assert import_notes(tmp_path / "later.txt", dest).removed == ("Lecture 0.md",)


def test_an_excerpt_does_not_take_over_from_the_whole(tmp_path, dest):
    notes = [paragraphs(f"**Lecture {number}**", "#Courses/A", "Text") for number in range(3)]
    import_text(tmp_path, "".join(notes))
    (tmp_path / "one.txt").write_text(notes[0])
    assert import_notes(tmp_path / "one.txt", dest).removed == ()


def test_an_excerpt_updates_the_notes_that_it_holds(tmp_path, dest):
    notes = [paragraphs(f"**Lecture {number}**", "#Courses/A", f"Text {number}") for number in range(5)]
    import_text(tmp_path, "".join(notes))
    (tmp_path / "two.txt").write_text(notes[0] + notes[1].replace("#Courses/A", "#Courses/A #private"))
    report = import_notes(tmp_path / "two.txt", dest)
    assert [(note.status, note.private) for note in report.notes] == [("unchanged", False), ("updated", True)]
    assert sorted(path.stem for path in dest.glob("*.md")) == [f"Lecture {number}" for number in range(5)]


def test_a_note_whose_private_mark_was_removed_is_not_reported_as_private(again, dest):
    stray = bundle("Untitled", "A stray thought.")
    (note,) = again(stray).notes
    (dest / note.path).write_text((dest / note.path).read_text().replace("private: true\n", ""))
    assert (note.private, again(stray).notes[0].private) == (True, False)


def test_a_new_namesake_is_not_hidden_by_an_edited_note(tmp_path, dest):
    old, new = (paragraphs("**Lecture 1**", "#Courses/A", text) for text in ("old", "new"))
    import_text(tmp_path, old)
    (dest / "Lecture 1.md").write_text("mine")
    assert statuses(import_text(tmp_path, new + old)) == {"Lecture 1 2.md": "new", "Lecture 1.md": "edited"}
    assert "new" in (dest / "Lecture 1 2.md").read_text()


def test_without_the_record_identical_files_are_taken_up_again(again, dest):
    before = contents(dest)
    shutil.rmtree(dest / ".kg-import")
    again(A, B)
    assert contents(dest) == before
    assert statuses(again(A, NEW_B))["B.md"] == "updated"


def test_a_record_in_format_1_is_understood(tmp_path, dest):
    entry = {
        "path": "Old.md",
        "sha256": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
        "source": "Bear backup",
        "origin": "B.textbundle",
        "note": "ID-B",
        "title": "B",
        "text_sha256": "",
        "attachment": "",
    }
    write_files(dest, {"Old.md": "abc", ".kg-import/record.json": json.dumps({"format": 1, "files": [entry]})})
    assert statuses(import_notes(archive(tmp_path / "b.bear2bk", B), dest)) == {"Old.md": "updated"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"format": 1', '"format": 2', "newer kg"), ("]}", "", "damaged"), ('"B.md"', '"../B.md"', "damaged")],
)
def test_a_record_that_cannot_be_trusted_stops_the_import(again, dest, old, new, cause):
    record = dest / ".kg-import/record.json"
    record.write_text(record.read_text().replace(old, new))
    before = contents(dest)
    with pytest.raises(KgError, match=cause):
        again(NEW_B)
    assert contents(dest) == before
