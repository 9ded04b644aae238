"""The failures that kg reports in one line, without a traceback."""


class KgError(Exception):
    """Something the user can put right; the message names the cause."""


class UsageError(KgError):
    """The request itself is wrong, whatever the vault holds."""
