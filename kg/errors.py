"""The failures that kg reports in one line, without a traceback."""


class KgError(Exception):
    """Something the user can put right; the message names the cause. Each argument is a line of it."""

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class UsageError(KgError):
    """The request itself is wrong, whatever the vault holds."""
