"""Gather a vault's settings from kg.yaml and from the files that Obsidian and Logseq keep in it."""

import json
import os
import re
import unicodedata
from pathlib import Path
from typing import Any

from kg.errors import KgError
from kg.notes.names import path_key
from kg.notes.settings import Scope, Settings
from kg.system.icloud import EVICTED, has_stub

CONFIG_FILE = "kg.yaml"

# Passing over one of these would publish what it makes private.
_MISNAMED_CONFIGS = ("kg.yml", "kg.yaml.txt", "kg.yaml.md", ".kg.yaml", ".kg.yml", "kg.YAML", "KG.yaml", "KG.YAML")
_OBSIDIAN_APP = ".obsidian/app.json"
_OBSIDIAN_DIARIES = {
    ".obsidian/daily-notes.json": "folder",
    ".obsidian/plugins/periodic-notes/data.json": "daily.folder",
}
_OBSIDIAN_TEMPLATES = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}
_LOGSEQ = "logseq/config.edn"
_EDN_STRING = r'"(?:[^"\\]|\\.)*+"'


def read_settings_files(root: Path) -> dict[str, bytes]:
    files = {}
    for name in (CONFIG_FILE, _OBSIDIAN_APP, *_OBSIDIAN_DIARIES, *_OBSIDIAN_TEMPLATES, _LOGSEQ):
        try:
            if (root / name).is_file():
                files[name] = (root / name).read_bytes()
            elif has_stub(root / name):
                raise KgError(f"cannot read {name}: {EVICTED}")
            elif name == CONFIG_FILE and os.path.lexists(root / name):
                raise KgError(f"cannot read {name}: it is not a regular file, or a link to one")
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

        settings = parse_config(files[CONFIG_FILE], vault_name)
    excluded = filter(None, map(str.strip, _obsidian(files, {_OBSIDIAN_APP: "userIgnoreFilters"})))
    hidden = filter(None, (path.removeprefix("./").removeprefix("/") for path in _logseq(files, "hidden")))
    diaries = [*_obsidian(files, _OBSIDIAN_DIARIES), *_logseq(files, "journals-directory")]
    if is_diary_folder(vault_name):
        diaries.append(".")
    kinds = (*settings.rules.kinds, ("diary", Scope(folders=_keys(diaries))))
    return settings._replace(
        rules=settings.rules._replace(kinds=kinds),
        ignore=(*settings.ignore, *_keys(_obsidian(files, _OBSIDIAN_TEMPLATES))),
        ignore_patterns=(*map(_exclusion_pattern, excluded), *map(_starting_with, hidden)),
    )


def _keys(paths: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(path_key, paths)))


def _obsidian(files: dict[str, bytes], keys: dict[str, str]) -> list[str]:
    return [text for name, key in keys.items() if name in files for text in _json_texts(name, files[name], key)]


def _json_texts(name: str, data: bytes, dotted_key: str) -> list[str]:
    try:
        value: Any = json.loads(data.strip() or b"{}")
        for key in dotted_key.split("."):
            value = (value or {}).get(key)
    except (ValueError, AttributeError, RecursionError) as error:
        raise KgError(f"{name} is damaged, so kg cannot tell which notes it excludes: {error}") from error
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _exclusion_pattern(written: str) -> str:
    """Obsidian takes `/…/` for a regular expression, and anything else for the start of a path."""
    is_pattern = len(written) > 2 and written[0] == written[-1] == "/"
    pattern = written[1:-1] if is_pattern else _starting_with(written)
    try:
        return re.compile(pattern).pattern
    except re.error as error:
        raise KgError(f"{_OBSIDIAN_APP}: cannot read the excluded pattern /{pattern}/: {error}") from error


def _starting_with(path: str) -> str:
    return f"^{re.escape(unicodedata.normalize('NFC', path))}"


def _logseq(files: dict[str, bytes], key: str) -> list[str]:
    config = files.get(_LOGSEQ, b"").decode(errors="replace")
    without_comments = re.sub(rf"({_EDN_STRING})|;.*", r"\1", config)
    found = re.search(rf":{key}[\s,]*+(\[(?:[\s,]|{_EDN_STRING})*+|{_EDN_STRING})", without_comments)
    return [text[1:-1] for text in re.findall(_EDN_STRING, found[1])] if found else []
