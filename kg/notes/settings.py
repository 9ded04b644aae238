"""What the vault's owner has asked for, in kg.yaml and in their editor's own settings."""

from typing import NamedTuple


class Scope(NamedTuple):
    """Tags and folders, as keys."""

    tags: tuple[str, ...] = ()
    folders: tuple[str, ...] = ()


class Rules(NamedTuple):
    """The settings that decide how one file is read."""

    kinds: tuple[tuple[str, Scope], ...] = ()
    private: Scope = Scope()


class Corrections(NamedTuple):
    """Fixes to the concepts or places that kg finds. Each inner tuple holds the names of one."""

    add: tuple[tuple[str, ...], ...] = ()
    merge: tuple[tuple[str, ...], ...] = ()
    remove: tuple[str, ...] = ()


class Settings(NamedTuple):
    rules: Rules = Rules()
    ignore: tuple[str, ...] = ()
    ignore_patterns: tuple[str, ...] = ()
    """Obsidian's excluded files, as regular expressions."""
    urls: tuple[tuple[str, str], ...] = ()
    concepts: Corrections = Corrections()
    places: Corrections = Corrections()
