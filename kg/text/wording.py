"""Small helps for writing messages."""

_NOUNS = {"diary": ("diary entry", "diary entries"), "missing": ("missing note", "missing notes")}


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def kind_counts(kinds: dict[str, int]) -> str:
    return ", ".join(counted(count, *_NOUNS.get(kind, (kind,))) for kind, count in kinds.items())
