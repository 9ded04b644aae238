"""Turn a folder of Markdown notes into a searchable knowledge graph."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kg.errors import KgError, UsageError
    from kg.export.files import write_graph
    from kg.importers.run import import_notes
    from kg.vault import Vault

__version__ = "0.5.0"
__all__ = ["KgError", "UsageError", "Vault", "import_notes", "write_graph"]

_MODULE_OF = {
    "KgError": "kg.errors",
    "UsageError": "kg.errors",
    "Vault": "kg.vault",
    "import_notes": "kg.importers.run",
    "write_graph": "kg.export.files",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use, so that no command pays for another's libraries."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'kg' has no attribute {name!r}")
        return getattr(import_module(_MODULE_OF[name]), name)
