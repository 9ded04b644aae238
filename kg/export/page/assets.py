"""The scripts and styles that the page carries inline, and the policy that allows only those."""

import base64
import hashlib
from importlib.resources import files

# They share one scope, so each comes after those whose constants it reads.
_SCRIPTS = (
    *("dom", "graph", "names", "view", "look"),
    *("camera", "regions", "edges", "occupancy", "lettering", "labels", "picture", "pointing"),
    *("panel", "finder", "legend", "list", "gate", "address", "controls", "main"),
)
_STYLES = ("frame", "legend", "lists", "finder", "panel")


def scripts() -> list[str]:
    """pyvis's copy of vis-network, and then the page's own code."""
    library = (files("pyvis") / "lib/vis-9.1.2/vis-network.min.js").read_text(encoding="utf-8")
    own = "\n".join(_read(f"scripts/{name}.js") for name in _SCRIPTS)
    # Developer tools would request the source map.
    return [library.partition("//# sourceMappingURL")[0], f'(() => {{\n"use strict";\n{own}}})();']


def style(theme: str) -> str:
    light, dark, *parts = (_read(f"styles/{name}.css") for name in ("light", "dark", *_STYLES))
    override = {"light": "", "dark": dark, "auto": f"@media (prefers-color-scheme: dark) {{\n{dark}}}\n"}[theme]
    return "\n".join([light, override, *parts])


def security_policy(allowed_scripts: list[str]) -> str:
    """No request of any kind, and no script but these."""
    hashes = (base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in allowed_scripts)
    sources = " ".join(f"'sha256-{digest}'" for digest in hashes)
    return (
        f"default-src 'none'; script-src {sources}; style-src 'unsafe-inline'; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )


def _read(name: str) -> str:
    return (files("kg.export.page") / name).read_text(encoding="utf-8")
