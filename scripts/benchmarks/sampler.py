"""Run kg's command line on one core, and write down whose code its CPU time went to.

The first argument is the file to write; the rest are kg's. Time in the standard library, such as SQLite's, counts for
the package that called it; `import stdlib` is the loading of what kg itself takes from there. Nothing that kg would
import is imported beforehand, as that would hide its cost.
"""

import _signal  # `signal` itself would import `enum`.
import os
import sys
import time

_INTERVAL = 0.001

spent = {"Python's start": time.process_time()}
last = time.process_time()


def owner(frame) -> str:
    """Name the innermost package on the stack, kg's by layer, and say whether it was being imported."""
    running, importing = [], []
    while frame:
        # The import system's own frame also knows a compiled module, which has no frames.
        if frame.f_code.co_name == "_find_and_load":
            importing.append(frame.f_locals["name"])
            running.append(frame.f_locals["name"])
        elif "__file__" in frame.f_globals:
            running.append(frame.f_globals["__name__"])
        frame = frame.f_back
    package, *inner = next((name for name in running if not is_standard(name)), "kg").split(".")
    if not importing:
        return ".".join([package, *inner[:1]]) if package == "kg" else package
    return "import stdlib" if package == "kg" and is_standard(importing[0]) else f"import {package}"


def is_standard(module: str) -> bool:
    return module.partition(".")[0] in sys.stdlib_module_names or module.startswith("_")


def sample(_, frame) -> None:
    global last
    seconds, name = time.process_time() - last, owner(frame)
    spent[name] = spent.get(name, 0) + seconds
    last = time.process_time()
    _signal.setitimer(_signal.ITIMER_REAL, _INTERVAL)


def main() -> None:
    report = sys.argv.pop(1)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    leave = os._exit

    def report_and_leave(status: int) -> None:
        _signal.signal(_signal.SIGALRM, _signal.SIG_IGN)
        with open(report, "w", encoding="utf-8") as file:
            file.writelines(f"{name}\t{seconds}\n" for name, seconds in spent.items())
        leave(status)

    os._exit = report_and_leave  # kg's one way out.
    _signal.signal(_signal.SIGALRM, sample)
    _signal.setitimer(_signal.ITIMER_REAL, _INTERVAL)
    from kg.cli.main import main as kg

    kg()


main()
