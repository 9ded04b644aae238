from kg import import_notes
from tests.support import write_files


def test_an_export_that_may_be_garbled_is_named_and_stays_private(tmp_path):
    text = "#Courses/A\n\n1. Limits\n\nText.\n\n今天去公园喝茶。\n#日记\n"
    write_files(tmp_path, {"all.txt": text.encode() + b"\xff"})
    report = import_notes(tmp_path / "all.txt", tmp_path / "notes")
    assert [problem.kind for problem in report.problems] == ["encoding"]
    assert {note.private for note in report.notes} == {True}
