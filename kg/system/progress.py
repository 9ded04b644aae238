"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with what is being done, the steps done so far, and the number of steps."""


def silent(label: str, done: int, total: int) -> None:
    """Report nothing."""
