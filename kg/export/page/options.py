"""What the author can choose about the page."""

from typing import NamedTuple


class PageOptions(NamedTuple):
    title: str | None = None
    theme: str = "auto"  # auto, light or dark
    lang: str = "en"  # en or zh
