"""Do one piece of work on another core while this process does something else."""

import os
import pickle
import sys
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")


def may_fork() -> bool:
    """Forking is safe only on Linux, and only while no other thread could be holding a lock."""
    threading = sys.modules.get("threading")
    return sys.platform == "linux" and (threading is None or threading.active_count() == 1)


def aside(work: Callable[[], Result], meanwhile: Callable[[], object]) -> Result:
    """Return the result of `work`, which must be safe to repeat. A pool takes longer to import than this saves."""
    if sys.platform != "linux":
        return work()
    reading, writing = os.pipe()
    with open(reading, "rb") as answer:
        with open(writing, "wb") as pipe:
            if (child := os.fork()) == 0:
                try:
                    answer.close()
                    pipe.write(pickle.dumps(work()))
                    pipe.flush()
                    os._exit(0)
                finally:
                    os._exit(1)
        meanwhile()
        data = answer.read()
    # If it failed there, failing here raises the real error.
    result: Result = pickle.loads(data) if os.waitpid(child, 0)[1] == 0 else work()
    return result
