"""The lines that put a page into a blog."""

import json
from html import escape
from pathlib import Path
from urllib.parse import quote


def iframe_line(page: Path, title: str) -> str:
    source = _hexo_source(page)
    is_served = source is not None and page.resolve().is_relative_to(source)
    address = f"/{_served_path(page, source)}" if is_served else page.name
    return (
        f'<iframe src="{quote(address, errors="replace")}" title="{escape(title)}"'
        ' loading="lazy" allow="fullscreen" style="width:100%;height:600px;border:0"></iframe>'
    )


def skip_render_line(page: Path, vault: Path) -> str | None:
    """If the page or vault is in a Hexo site, return the setting that keeps its theme off the page."""
    source = _hexo_source(page) or _hexo_source(vault)
    return f"skip_render: {json.dumps([_served_path(page, source)], ensure_ascii=False)}" if source else None


def _hexo_source(path: Path) -> Path | None:
    sites = (path.resolve(), *path.resolve().parents)
    return next(
        (site / "source" for site in sites if (site / "_config.yml").is_file() and (site / "source").is_dir()), None
    )


def _served_path(page: Path, source: Path | None) -> str:
    page = page.resolve()
    return page.relative_to(source).as_posix() if source and page.is_relative_to(source) else page.name
