"""Build a graph here, while another core loads what will write it."""

from __future__ import annotations

import os
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from kg.export.formats import Writer, as_page
from kg.export.page.options import PageOptions
from kg.system.aside import aside, may_fork
from kg.system.workers import usable_cores

if TYPE_CHECKING:
    import networkx as nx


def build_and_write(
    build: Callable[[], nx.MultiDiGraph[str]], write: Writer, options: PageOptions
) -> tuple[nx.MultiDiGraph[str], str]:
    """Return the graph and its text. The cache, messages and failures all stay in this process."""
    # Only the page has libraries that the graph does not need anyway.
    if write is not as_page or usable_cores() == 1 or not may_fork():
        graph = build()
        return graph, write(graph, options)

    import networkx as nx  # Both processes need it, so it is loaded before they part.

    built: list[nx.MultiDiGraph[str]] = []
    reading, writing = os.pipe()
    with open(reading, "rb") as incoming, open(writing, "wb") as outgoing:

        def send() -> None:
            incoming.close()
            built.append(build())
            with suppress(BrokenPipeError), outgoing:
                pickle.dump(built[0], outgoing)

        def receive() -> str:
            if built:  # The other process failed, so this one does its work.
                return write(built[0], options)
            outgoing.close()  # Now the pipe ends, and this process too, if the command fails or is killed.
            os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads would spin on the builder's core.
            write(nx.MultiDiGraph(), options)  # An empty page loads all that the real one needs.
            return write(pickle.load(incoming), options)

        text = aside(receive, meanwhile=send)
    return built[0], text
