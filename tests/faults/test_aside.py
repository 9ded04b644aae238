"""Work on the second core survives a system that will not start, or report, another process."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from kg import needs
from tests.support import PROJECT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

# In a process of its own, since one that has threads does not fork.
OPENING = "import os, signal, time\nfrom kg.system.aside import aside\nparent = os.getpid()\n"
REFUSED = "def refuse():\n    raise BlockingIOError\nos.fork = refuse\n"
INTERRUPTED = """
try:
    aside(lambda: time.sleep(600), lambda: signal.raise_signal(signal.SIGINT))
except KeyboardInterrupt:
    try:
        os.wait()
    except ChildProcessError:
        print("none left")
"""


def output(script):
    return subprocess.check_output([sys.executable, "-c", OPENING + script], cwd=PROJECT, text=True, timeout=60)


@linux_only
@pytest.mark.parametrize(
    ("condition", "is_done_here"),
    [("", False), ("signal.signal(signal.SIGCHLD, signal.SIG_IGN)\n", False), (REFUSED, True)],
)
def test_both_pieces_of_work_are_done(condition, is_done_here):
    script = "print(aside(lambda: os.getpid() == parent, lambda: print('meanwhile')))"
    assert output(condition + script).split() == ["meanwhile", str(is_done_here)]


@linux_only
def test_an_interrupted_call_leaves_no_process():
    assert output(INTERRUPTED) == "none left\n"


@linux_only
def test_optional_chores_stop_once_the_result_is_ready():
    script = """
reading, writing = os.pipe()
def release():
    print("first")
    os.write(writing, b".")
    os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
print(aside(lambda: os.read(reading, 1).decode(), if_time=[release, lambda: print("second")]))
"""
    assert output(script).split() == ["first", "."]


@linux_only
def test_a_refused_pool_is_a_message():
    script = """
from kg.errors import KgError
from kg.system.workers import Workers
try:
    list(Workers(2).run("Counting", len, ["a", "b"], 2))
except KgError as error:
    print(error)
"""
    assert "no more processes" in output(REFUSED + script)


@pytest.mark.parametrize(
    ("text", "is_segmented"),
    [
        ("样本 (sample)", True),
        ("MLE（极大似然）", True),
        ("## 2. Sample space 样本空间\r\n", True),
        ("# 样本\n\n用 Python 抽样（很快）。", False),
        ("A sample (small).", False),
    ],
)
def test_search_loads_the_segmenter_ahead_only_for_a_note_that_pairs_names(text, is_segmented):
    assert ("rjieba" in needs.for_search().modules([text.encode()])) == is_segmented


@pytest.mark.parametrize("of_work", [needs.for_graph, needs.for_path])
def test_a_graph_loads_the_segmenter_ahead_for_any_chinese(of_work):
    assert "rjieba" in of_work().modules(["样本".encode()])


@pytest.mark.parametrize("of_work", [needs.for_search, needs.for_graph, needs.for_path])
def test_the_modules_that_are_loaded_ahead_exist(of_work):
    modules = [*of_work().modules(["样本（sample）".encode()]), *of_work().modules([b"sample"])]
    assert "rjieba" in modules
    assert all(map(find_spec, modules))
