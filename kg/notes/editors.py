"""Gather a vault's settings from kg.yaml and from the files that Obsidian and Logseq keep in it."""

import json
import os
import re
from pathlib import Path
from typing import Any

from kg.errors import KgError
from kg.notes.names import path_key
from kg.notes.settings import Scope, Settings

CONFIG_FILE = "kg.yaml"

# Passing over one of these would publish what it makes private.
_MISNAMED_CONFIGS = ("kg.yml", "kg.yaml.txt", "kg.yaml.md", ".kg.yaml", ".kg.yml", "kg.YAML", "KG.yaml", "KG.YAML")
_OBSIDIAN_APP = ".obsidian/app.json"
_OBSIDIAN_DAILY = ".obsidian/daily-notes.json"
_OBSIDIAN_TEMPLATES = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}
_LOGSEQ = "logseq/config.edn"


def read_settings_files(root: Path) -> dict[str, bytes]:
    files = {}
    for name in (CONFIG_FILE, _OBSIDIAN_APP, _OBSIDIAN_DAILY, *_OBSIDIAN_TEMPLATES, _LOGSEQ):
        try:
            if (root / name).is_file():
                files[name] = (root / name).read_bytes()
        except OSError as error:
            raise KgError(f"cannot read {name}: {error.strerror}") from error
    for name in () if CONFIG_FILE in files else _MISNAMED_CONFIGS:
        if os.path.exists(root / name):
            raise KgError(f"rename {name} to {CONFIG_FILE}, so that its settings apply")
    return files


def parse_settings(files: dict[str, bytes], vault_name: str) -> Settings:
    from kg.notes.kinds import is_diary_folder

    settings = Settings()
    if CONFIG_FILE in files:
        from kg.notes.config_file import parse_config

        settings = parse_config(files[CONFIG_FILE])
    excluded = _obsidian(files, _OBSIDIAN_APP, "userIgnoreFilters")
    ignored = [folder for name, key in _OBSIDIAN_TEMPLATES.items() for folder in _obsidian(files, name, key)]
    ignored += _logseq(files, "hidden")
    diaries = [*_obsidian(files, _OBSIDIAN_DAILY, "folder"), *_logseq(files, "journals-directory")]
    if is_diary_folder(vault_name):
        diaries.append(".")
    kinds = (*settings.rules.kinds, ("diary", Scope(folders=_keys(diaries))))
    return settings._replace(
        rules=settings.rules._replace(kinds=kinds),
        ignore=(*settings.ignore, *_keys(ignored)),
        ignore_patterns=tuple(map(_exclusion_pattern, filter(str.strip, excluded))),
    )


def _keys(paths: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(path_key, paths)))


def _obsidian(files: dict[str, bytes], name: str, key: str) -> list[str]:
    try:
        value: Any = json.loads(files.get(name, b"").strip() or b"{}").get(key)
    except (ValueError, AttributeError, RecursionError) as error:
        raise KgError(f"{name} is damaged, so kg cannot tell which notes it excludes: {error}") from error
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _exclusion_pattern(written: str) -> str:
    """Obsidian takes `/…/` for a regular expression, and anything else for the start of a path."""
    is_pattern = len(written) > 2 and written[0] == written[-1] == "/"
    pattern = written[1:-1] if is_pattern else f"^{re.escape(written.strip())}"
    try:
        return re.compile(pattern).pattern
    except re.error as error:
        raise KgError(f"{_OBSIDIAN_APP}: cannot read the excluded pattern /{pattern}/: {error}") from error


def _logseq(files: dict[str, bytes], key: str) -> list[str]:
    config = files.get(_LOGSEQ, b"").decode(errors="replace")
    found = re.search(rf'^[^;\n]*:{key}\s+(\[[^\]]*\]|"[^"]*")', config, re.MULTILINE) if config else None
    return re.findall(r'"([^"]*)"', found[1]) if found else []
