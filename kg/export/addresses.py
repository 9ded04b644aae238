"""Where a note is published."""

import re
from urllib.parse import quote

from kg.errors import UsageError
from kg.notes.model import Note
from kg.notes.names import file_name, is_under, path_key
from kg.notes.settings import Settings
from kg.text.folding import name_key

_WEB_ADDRESS = re.compile(r"https?://[^\s/]", re.IGNORECASE)
# Browsers drop control characters and read a backslash as a slash, so either could hide a scheme or a host.
_RELATIVE_ADDRESS = re.compile(r"(?!//)(?![^/?#]*:)[^\\]+")
_HOST = re.compile(r"(?:[\w-]+\.)+[a-z]{2,}(?:/|$)", re.IGNORECASE)


def checked_base(base_url: str | None) -> str | None:
    if base_url and not _is_safe(base_url):
        raise UsageError(f'the base URL "{base_url}" must start with http:// or https://, or be relative')
    if base_url and _HOST.match(base_url):  # A browser would take it for a folder.
        raise UsageError(f'the base URL "{base_url}" needs a start: https:// for a site, or ./ for a folder')
    return base_url


def address_of(note: Note, settings: Settings, base_url: str | None) -> str | None:
    """Return the note's http(s) or relative address, if it has one."""
    address = note.url or _configured(note, settings)
    if not address or not _is_safe(address):
        return None
    if base_url and not _WEB_ADDRESS.match(address):
        return f"{base_url.rstrip('/')}/{address.lstrip('/')}"
    return address


def _is_safe(address: str) -> bool:
    return address.isprintable() and bool(_WEB_ADDRESS.match(address) or _RELATIVE_ADDRESS.fullmatch(address))


def _configured(note: Note, settings: Settings) -> str | None:
    for name, address in settings.urls:
        if name_key(name) in map(name_key, (note.title, file_name(note.path))) or is_under(note.path, [path_key(name)]):
            slug = "-".join(re.findall(r"[^\W_]+", file_name(note.path).lower()))
            return address.replace("{name}", quote(file_name(note.path))).replace("{slug}", quote(slug))
    return None
