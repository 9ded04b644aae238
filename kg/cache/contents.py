"""A note's content as it is stored: in three parts, so that search can quote a long note without loading it all."""

from typing import NamedTuple

from kg.cache.packing import pack, unpack
from kg.notes.model import Content


class Quotable(NamedTuple):
    """The first two parts."""

    outline: Content
    """With neither text nor prose."""
    encoded: bytes

    def text(self) -> str:
        return self.encoded.decode(errors="surrogatepass")

    def lines(self, count: int) -> list[str]:
        """Return the first lines of the text."""
        return [line.decode(errors="surrogatepass") for line in self.encoded.split(b"\n", count)[:count]]


def pack_content(content: Content) -> tuple[bytes, bytes, bytes]:
    outline = content._replace(text="", prose="")
    return pack(outline), pack(content.text.encode(errors="surrogatepass")), pack(content.prose)


def unpack_quotable(outline: bytes, text: bytes) -> Quotable:
    return Quotable(unpack(outline), unpack(text))


def unpack_content(outline: bytes, text: bytes, prose: bytes) -> Content:
    quotable = unpack_quotable(outline, text)
    return quotable.outline._replace(text=quotable.text(), prose=unpack(prose))
