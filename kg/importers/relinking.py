"""Point a note's links to where its attachments now lie."""

import re
from collections.abc import Mapping
from urllib.parse import unquote

from kg.text.decoding import clean

_DESTINATION = re.compile(r"""(\]\(<?|\]: <?|\b(?:src|href)=")((?:[^()<>"#\n]|\([^()\n]{0,100}\)){1,2000}+)""")
_SINGLE_QUOTED = re.compile(r"(\b(?:src|href)=')([^'#\n]{1,2000}+)")
# Bear's own markup, which no other program shows: [assets/a.png], [image:ID/a.png], [file:ID/a.pdf].
_BEARS_EMBED = re.compile(r"(?<![\[!])\[(?:assets|(?:image|file):[\w-]{1,200}+)/([^\[\]\n]{1,500}+)\](?![(:])")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".svg", ".tiff")
_NOT_IN_DESTINATION = re.compile(r"""[ %()#'&\[\]]""")


def relinked(text: str, paths: Mapping[str, str]) -> str:
    """`paths` says, for each attachment's name, where it now lies as seen from the note."""

    def address(written: str) -> str:
        path = paths.get(clean(unquote(written)).removeprefix("./")) or paths.get(written, "")
        return _NOT_IN_DESTINATION.sub(lambda mark: f"%{ord(mark[0]):02X}", path)

    def moved(link: re.Match[str]) -> str:
        written = link[2].rstrip()
        return link[1] + (address(written) or written) + link[2][len(written) :]

    def as_markdown(embed: re.Match[str]) -> str:
        name, path = embed[1], address(f"assets/{embed[1]}")
        return f"{'!' if name.lower().endswith(_PICTURES) else ''}[{name}]({path})" if path else embed[0]

    return _BEARS_EMBED.sub(as_markdown, _SINGLE_QUOTED.sub(moved, _DESTINATION.sub(moved, text)))
