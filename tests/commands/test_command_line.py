import json
import os
import pty
import re
import subprocess
import sys
import termios
from contextlib import suppress

import pytest

from kg.text.width import cells
from tests.support import KG, PROJECT, write_files

COMMANDS = ["search", "graph", "show", "list", "path", "check", "index", "import"]


def on_terminal(tmp_path, *args, columns=40, **environment):
    screen, keyboard = pty.openpty()
    termios.tcsetwinsize(keyboard, (24, columns))
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": str(columns), **environment}
    subprocess.run([KG, *args], cwd=tmp_path, stdout=keyboard, stderr=subprocess.DEVNULL, env=environment, check=True)
    os.close(keyboard)
    output = b""
    with suppress(OSError):
        while chunk := os.read(screen, 4096):
            output += chunk
    os.close(screen)
    return output.decode()


def test_a_terminal_gets_colour_and_lines_that_fit(make_vault, tmp_path):
    make_vault({"a.md": "样本均值是总体均值的无偏估计，" * 6 + " and some English words to end with"})
    coloured = on_terminal(tmp_path, "search", "均值")
    plain = on_terminal(tmp_path, "search", "均值", NO_COLOR="1")
    assert "\x1b[33m\x1b[1m均值" in coloured
    assert re.sub(r"\x1b\[\d+m", "", coloured).split() == plain.split()
    assert 36 < max(map(cells, plain.splitlines())) <= 40


def test_a_pipe_gets_plain_data_and_messages_go_elsewhere(kg, make_vault):
    make_vault({"a.md": "# Otters\n\n## Food\n\nThey eat fish. #wild", "b.md": "fish hat"})
    done = kg("search", "fish", "-hat")
    assert done.stdout == "Otters  #wild\n  a.md:5  › Food\n    They eat fish. #wild\n\n"
    assert done.stderr == "1 note.\n"


@pytest.mark.parametrize(
    "args", [["search", "otter"], ["show", "otter"], ["list"], ["check"], ["search", "otter", "--json"]]
)
def test_control_characters_never_reach_the_terminal(kg, make_vault, args):
    make_vault({"\x1b[2J.md": "# otter\x1b]0;x\x07\n\notter \x9b1m \u202e [[gone\x1b[0m]] [[no\x1b]] #t\x1b"})
    done = kg(*args, status=int(args == ["check"]))
    assert done.stdout
    assert not re.search("[\x1b\x07\x9b\u202e]", done.stdout + done.stderr)


def test_search_json(kg, make_vault):
    make_vault({"2025-01-03.md": "An otter. #wild"})
    result = json.loads(kg("search", "otter", "--json", env={**os.environ, "LC_ALL": "C"}).stdout)
    (hit,) = result["hits"]
    assert (result["total"], result["approximate"]) == (1, False)
    assert hit.pop("score") > 0
    assert hit == {
        **dict.fromkeys(("id", "path"), "2025-01-03.md"),
        **dict.fromkeys(("title", "date"), "2025-01-03"),
        "kind": "diary",
        "tags": ["wild"],
        "passages": [{"line": 1, "heading": None, "text": "An otter. #wild", "highlights": [[3, 8]]}],
    }


@pytest.mark.parametrize(
    ("args", "status", "cause"),
    [
        (["search", "x", "--vault", "nowhere"], 1, "the vault nowhere does not exist"),
        (["--vault", "vault/a.md", "index"], 1, "is a file"),
        (["show", "quokka"], 1, "`kg search` looks in the text too"),
        (["graph", "--tag", "Corses"], 1, 'did you mean "Courses"?'),
        (["graph", "--exclude-path", "privat"], 1, 'no note is under the path "privat"'),
        (["graph", "--tag", "Diary"], 1, "--include-private"),
        (["graph", "--since", "2020"], 1, "1 note without a date"),
        (["graph", "-o", "no/folder.html"], 1, "there is no folder no"),
        (["graph", "-o", "vault/a.md"], 2, "cannot tell the format"),
        (["graph", "--kind", "tag"], 1, "--kind chooses notes"),
        (["graph", "--base-url", "example.org/blog"], 2, "https:// for a site"),
        (["graph", "--around", "a", "--depth", "-1"], 2, "cannot be negative"),
        (["graph", "--depth", "2"], 2, "--depth needs --around"),
        (["search", "x", "--since", "yesterday"], 2, "cannot read"),
        (["search", "x", "--limit", "-1"], 2, "--limit"),
        (["search"], 2, "give something to search for"),
        (["serch"], 2, 'did you mean "search"?'),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(kg, make_vault, args, status, cause):
    make_vault({"a.md": "#Courses", "b.md": "#Diary"})
    done = kg(*args, status=status)
    (line,) = done.stderr.splitlines()
    assert (cause in line, done.stdout) == (True, "")


def test_how_the_vault_is_found(kg, tmp_path):
    def title(*args, cwd=tmp_path, **environment):
        listed = kg(*args, "--json", cwd=cwd, env={**os.environ, **environment})
        return json.loads(listed.stdout)["nodes"][0]["title"]

    assert "--vault" in kg("list", status=1).stderr
    write_files(tmp_path, {"vault/near.md": "", "x/named.md": "", "y/kg.yaml": "", "y/deep/vault/marked.md": ""})
    assert title("list") == "near"
    assert title("list", cwd=tmp_path / "y/deep") == "marked"
    assert title("list", cwd=tmp_path / "y", KG_VAULT="../x") == "named"
    assert title("--vault", "x", "list", KG_VAULT="y") == title("list", "--vault", "x") == "named"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_the_docs_have_every_option(kg, command):
    help_text = kg(command, "-h").stdout
    assert f"    kg {command}" in help_text.partition("Examples:")[2]
    manual = (PROJECT / "docs/commands.md").read_text(encoding="utf-8")
    assert [option for option in re.findall(r"--[a-z-]+", help_text) if option not in manual] == []


def test_the_list_of_commands_cuts_no_summary_short(kg):
    assert "..." not in kg("-h", env={**os.environ, "COLUMNS": "80"}).stdout.partition("Commands:")[2]


def test_a_concept_note_is_not_shown_as_its_own_introduction(kg, make_vault):
    make_vault({"concepts/Osmosis.md": "# Osmosis\n\nWater moves.", "a.md": "By osmosis."})
    assert kg("show", "Osmosis").stdout.startswith("Osmosis  concept\n  concepts/Osmosis.md\n\nMentioned in\n")


def test_version_and_completion(kg):
    assert re.fullmatch(r"kg \d+\.\d+\.\d+\n", kg("--version").stdout)
    asked = {"_KG_COMPLETE": "bash_complete", "COMP_WORDS": "kg list --kind c", "COMP_CWORD": "3"}
    assert kg(env={**os.environ, **asked}).stdout.split() == ["plain,course", "plain,concept"]


def test_a_warm_search_imports_nothing_heavy(make_vault, tmp_path):
    script = "import sys, kg; kg.Vault('vault').search('otter'); print(*sys.modules)"
    make_vault({"a.md": "otter"})
    for _ in range(2):
        modules = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True).split()
    assert {"networkx", "numpy", "pyvis", "bs4", "rjieba"}.isdisjoint(modules)
