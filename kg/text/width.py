"""How wide a text is set."""

from unicodedata import category, east_asian_width


def cells(text: str) -> int:
    """Count a Chinese character twice, and a combining mark not at all."""
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text if category(each) not in ("Mn", "Me", "Cf"))
