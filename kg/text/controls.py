"""Keep characters that command a terminal, or that XML forbids, out of what kg writes."""

import re

# Compiled on first use: most text has none.
_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def printable(text: str) -> str:
    """Return one line of the same length, with a space for each control character."""
    return text if text.isprintable() else re.sub(_CONTROL, " ", text)


def json_safe(encoded: str) -> str:
    """Escape the control characters that JSON itself lets through, and `<`, which could end a script."""
    escaped = re.sub(_CONTROL, lambda found: found[0] if found[0] == "\n" else f"\\u{ord(found[0]):04x}", encoded)
    return escaped.replace("<", "\\u003c")
