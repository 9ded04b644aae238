"""The text of the file that a draft becomes: its own, under the front matter that kg needs to read it rightly."""

import re
from collections.abc import Mapping

import yaml

from kg.importers.model import Draft
from kg.importers.relinking import relinked
from kg.notes.front_matter import read_front_matter
from kg.notes.properties import Properties
from kg.text.decoding import clean

_YAML_OPENER = re.compile(r"\s*+---[ \t]*\n(?=[\w\"'])")


def render(draft: Draft, attachment_paths: Mapping[str, str]) -> bytes:
    text = relinked(draft.text, attachment_paths) if attachment_paths else draft.text
    front = read_front_matter(clean(text))
    opener = _YAML_OPENER.match(text) if front.end else None
    own = Properties(front.properties)
    added: dict[str, object] = {}
    if draft.title != draft.title_in_text:
        added["title"] = draft.title
    if draft.tags_to_add:
        # kg reads both keys, and YAML allows each only once.
        added["tag" if own.first("tags") else "tags"] = list(draft.tags_to_add)
    if draft.date and not own.date():
        added["date"] = draft.date
    is_kept_as_is = bool(front.end) and not opener and not added
    if draft.is_private and not (own.says_private() and (opener or is_kept_as_is)):
        added["private"] = True
    if not added:
        return text.encode()
    lines = yaml.dump(added, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=1 << 20)
    return (f"{opener[0]}{lines}{text[opener.end() :]}" if opener else f"---\n{lines}---\n{text}").encode()
