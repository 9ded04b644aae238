"""Write a graph to a file."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Literal

import networkx as nx

from kg.errors import KgError, UsageError
from kg.export.formats import writer_for
from kg.export.page.options import PageOptions
from kg.system.atomic import replacing


def write_graph(
    graph: nx.MultiDiGraph[str],
    path: str | os.PathLike[str],
    *,
    title: str | None = None,
    theme: Literal["auto", "light", "dark"] = "auto",
    lang: Literal["en", "zh"] = "en",
) -> None:
    """Write what `Vault.graph` gave, in the format that the extension names, replacing the file in one step."""
    path = Path(path)
    if theme not in ("auto", "light", "dark") or lang not in ("en", "zh"):
        raise UsageError("the theme must be auto, light or dark, and the language en or zh")
    text = writer_for(path)(graph, PageOptions(title, theme, lang))
    try:
        with replacing(path) as file:
            file.write(text.encode(errors="replace"))
    except FileNotFoundError as error:
        raise KgError(f"cannot write {path}: there is no folder {path.parent}") from error
    except OSError as error:
        raise KgError(f"cannot write {path}: {error.strerror}") from error
