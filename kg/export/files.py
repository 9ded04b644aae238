"""Write a graph to a file."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from kg.errors import KgError, UsageError
from kg.export.formats import writer_for
from kg.export.page.options import LANGUAGES, THEMES, Language, PageOptions, Theme
from kg.system.atomic import replacing

if TYPE_CHECKING:
    import networkx as nx


def write_graph(
    graph: nx.MultiDiGraph[str],
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    theme: Theme = "auto",
    lang: Language = "en",
) -> None:
    """Write what `Vault.graph` gave, in the format that the extension names, replacing the file in one step."""
    path = Path(path)
    if theme not in THEMES or lang not in LANGUAGES:
        raise UsageError(f"the theme must be one of {', '.join(THEMES)}, and the language of {', '.join(LANGUAGES)}")
    save(writer_for(path)(graph, PageOptions(title, theme, lang)), path)


def save(text: str, path: Path) -> None:
    try:
        with replacing(path) as file:
            file.write(text.encode(errors="replace"))
    except FileNotFoundError as error:
        raise KgError(f"cannot write {path}: there is no folder {path.parent}") from error
    except OSError as error:
        raise KgError(f"cannot write {path}: {error.strerror}") from error
