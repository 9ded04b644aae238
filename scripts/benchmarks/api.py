"""Time the library's calls inside one warm process. Run with a vault, a number of runs, a query and two notes."""

import json
import sys
from statistics import median
from timeit import repeat

from kg import Vault

folder, runs, query, first, last = sys.argv[1:]
vault = Vault(folder, warn=lambda *_: None)
calls = {
    "search": lambda: vault.search(query),
    "graph": vault.graph,
    "show": lambda: vault.show(first),
    "list": lambda: vault.list(kind="tag"),
    "path": lambda: vault.path(first, last),
    "check": vault.check,
}
timings = {name: repeat(call, "import gc; gc.enable()", number=1, repeat=int(runs) + 1) for name, call in calls.items()}
print(json.dumps({name: median(times[1:]) for name, times in timings.items()}))
