"""The manual's examples run, on the sample vault."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.support import PROJECT, SAMPLE_VAULT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
# These pages' commands are about the reader's own backup or blog.
NOT_ON_THE_SAMPLE = ("importing.md", "embedding.md")


def blocks(language, pages=PAGES):
    texts = (page.read_text(encoding="utf-8") for page in pages if page.name not in NOT_ON_THE_SAMPLE)
    return [block for text in texts for block in re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)]


def commands():
    lines = [line for block in blocks("sh") for line in block.splitlines()]
    examples = [shlex.split(line, comments=True)[1:] for line in lines if line.startswith(("kg ", "scripts/run "))]
    return sorted({tuple(each) for each in examples if "--vault" not in each and "--open" not in each})


@pytest.fixture(autouse=True)
def sample(tmp_path):
    shutil.copytree(SAMPLE_VAULT, tmp_path / "vault")


@pytest.mark.parametrize("arguments", commands(), ids=" ".join)
def test_a_command_gives_an_exact_answer(kg, arguments):
    done = kg(*arguments)
    assert done.stdout
    assert "No exact match" not in done.stderr


@pytest.mark.parametrize("script", blocks("python"), ids=lambda script: script.splitlines()[0])
def test_a_script_runs(tmp_path, script):
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)


def test_the_configuration_is_accepted(kg, tmp_path):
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
