"""What the author can choose about the page."""

from typing import Literal, NamedTuple, get_args

from kg.export.page.wording import WORDING
from kg.text.controls import printable

Theme = Literal["auto", "light", "dark"]
Language = Literal["en", "zh"]
THEMES, LANGUAGES = get_args(Theme), get_args(Language)


class PageOptions(NamedTuple):
    title: str | None = None
    theme: Theme = "auto"
    lang: Language = "en"

    @property
    def heading(self) -> str:
        return printable(self.title or WORDING[self.lang]["title"])
