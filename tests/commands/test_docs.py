"""The examples in the manual and in the help run, on the sample vault."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile

import pytest

from kg.cli.group import group
from tests.support import PROJECT, SAMPLE_VAULT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
OWN_NOTE = "# Otters\n#Courses/Zoology\n\n体重的均值。 [[Seals]]\n"


def blocks(language, pages=PAGES):
    texts = (page.read_text(encoding="utf-8") for page in pages)
    return [block for text in texts for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


def commands():
    """Those in fenced blocks, in indented ones, and under each command's `Examples:`."""
    texts = [page.read_text(encoding="utf-8") for page in PAGES]
    indented = [line for text in texts for line in re.findall(r"^    \S.*", text, re.MULTILINE)]
    epilogs = [each.epilog for each in (group, *(group.get_command(None, name) for name in group.list_commands(None)))]
    lines = [line.strip() for block in (*blocks("sh"), *indented, *epilogs) for line in block.splitlines()]
    examples = (line for line in lines if line.startswith(("kg ", "scripts/run ")))
    return sorted({tuple(shlex.split(line, comments=True)[1:]) for line in examples})


@pytest.fixture(autouse=True)
def sample(tmp_path):
    shutil.copytree(SAMPLE_VAULT, tmp_path / "vault")


def provide_own_files(folder, arguments):
    """Stand in for the backup or the notes that an example takes the reader to have."""
    if arguments[0] != "import":
        (folder / "notes").mkdir()
        (folder / "notes/Otters.md").write_text(OWN_NOTE, encoding="utf-8")
    elif arguments[1].endswith(".bear2bk"):
        with zipfile.ZipFile(folder / arguments[1], "w") as backup:
            backup.writestr("Backup/Otters.textbundle/text.md", OWN_NOTE)
    else:
        (folder / arguments[1]).write_text(OWN_NOTE, encoding="utf-8")


@pytest.mark.parametrize("arguments", commands(), ids=" ".join)
def test_a_command_gives_an_exact_answer(kg, tmp_path, arguments):
    provide_own_files(tmp_path, arguments)
    has_missing_link = "check" in arguments  # Both vaults have one, on purpose.
    at_home = [each.removeprefix("~/") for each in arguments]
    done = kg(*at_home, status=int(has_missing_link), env={**os.environ, "BROWSER": "true"})
    assert done.stdout
    assert "No exact match" not in done.stderr


@pytest.mark.parametrize("script", blocks("python"), ids=lambda script: script.splitlines()[0])
def test_a_script_runs(tmp_path, script):
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)


@pytest.mark.parametrize("config", [each for each in blocks("yaml") if not each.startswith(("skip_render", "---"))])
def test_each_configuration_is_accepted(kg, tmp_path, config):
    (tmp_path / "vault/kg.yaml").write_text(config, encoding="utf-8")
    assert kg("list").stdout


def test_the_configuration_gives_the_address_that_it_shows(kg, tmp_path):
    (config,) = blocks("yaml", [PROJECT / "docs/configuration.md"])
    (tmp_path / "vault/kg.yaml").write_text(config, encoding="utf-8")
    assert '"url": "/fisher/"' in kg("graph", "--json").stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
