import json
import os
import shlex
import sys

import pytest

from tests.importing.samples import paragraphs

EXPORT = paragraphs(
    *("**SECRET \x1b[31mday**", "Rain.", "#Writing/2019", "SECRET with no tags."),
    *("**Lecture 1. Means**", "#Courses/Stats", "See [[Lecture 2. Medians]].", "#Courses/Stats", "1. Medians"),
)


def test_the_summary_ends_with_a_command_that_draws_the_courses(tmp_path, kg):
    (tmp_path / "export.txt").write_text(EXPORT)
    summary = kg("import", "export.txt", "my notes").stdout
    assert summary.startswith("Imported 4 notes into my notes: 4 new.\n  2 notes are private")
    assert "SECRET with no tags.md  no line of tags opens or closes it" in summary
    *command, last = shlex.split(summary.splitlines()[-1].removeprefix("Next: kg "))
    assert last == "--open"
    export = kg(*command, "--excerpts", "--json").stdout
    assert "SECRET" not in export
    assert {"link", "next"} <= {edge["kind"] for edge in json.loads(export)["edges"]}


def test_a_dry_run_shows_titles_lines_and_tags(tmp_path, kg):
    (tmp_path / "export.txt").write_text(EXPORT)
    shown = kg("import", "export.txt", "notes", "--dry-run").stdout
    assert "9-14 Lecture 1. Means #Courses/Stats" in " ".join(shown.split())
    assert "\x1b" not in shown
    assert shown.endswith("Next: kg import export.txt notes\n")
    report = json.loads(kg("import", "export.txt", "notes", "--dry-run", "--json").stdout)
    assert [note["lines"] for note in report["notes"]] == [[1, 6], [7, 8], [9, 14], [15, 17]]
    assert not (tmp_path / "notes").exists()


def test_a_file_is_no_destination(tmp_path, kg):
    (tmp_path / "export.txt").write_text(EXPORT)
    (tmp_path / "notes").write_text("mine")
    assert "is a file" in kg("import", "export.txt", "notes", status=1).stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names are Unicode in any locale")
def test_a_locale_that_cannot_spell_a_name_is_named_as_the_cause(tmp_path, kg):
    (tmp_path / "export.txt").write_bytes("**第一讲**\n#课程\n".encode())
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "set PYTHONUTF8=1" in kg("import", "export.txt", "notes", status=1, env=ascii_only).stderr
    assert "1 new" in kg("import", "export.txt", "notes", env=ascii_only | {"PYTHONUTF8": "1"}).stdout


def test_the_summary_counts_what_is_new_first(tmp_path, kg):
    (tmp_path / "export.txt").write_text(EXPORT)
    kg("import", "export.txt", "notes")
    (tmp_path / "export.txt").write_text(paragraphs(EXPORT, "**Lecture 3. Modes**", "#Courses/Stats", "Peaks."))
    assert "1 new, 1 updated, 3 unchanged." in kg("import", "export.txt", "notes").stdout
