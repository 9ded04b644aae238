"""Find the names that a mistyped one may have meant."""

from collections.abc import Iterable

from kg.text.folding import fold


def nearest(name: str, known: Iterable[str], limit: int = 3, least_likeness: int = 60) -> list[str]:
    """Return the known names most like `name`, best first. Likeness runs from 0 to 100."""
    from rapidfuzz import fuzz, process

    found = process.extract(
        name, sorted(set(known)), scorer=fuzz.ratio, processor=fold, limit=limit, score_cutoff=least_likeness
    )
    return [match[0] for match in found]


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Return the end of an error message that offers the nearest names, if any is near."""
    near = nearest(name, known, least_likeness=45)
    return f"; did you mean {_choices(near)}?" if near else ""


def _choices(names: list[str]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} or {last}" if others else last
