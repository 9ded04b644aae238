"""Work on the second core survives a system that will not start, or report, another process."""

import subprocess
import sys
from importlib.util import find_spec

import pytest

from kg import slow_imports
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


@pytest.mark.parametrize("needs", [slow_imports.for_search, slow_imports.for_graph, slow_imports.for_path])
def test_the_modules_that_are_loaded_ahead_exist(needs):
    modules = needs(["样本".encode()])
    assert "rjieba" in modules
    assert all(map(find_spec, modules))
