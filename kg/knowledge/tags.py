"""Tag nodes, with their ancestors, and the edges that lead to them."""

from collections import Counter
from collections.abc import Iterator, Mapping

from kg.knowledge.model import Edge, Node
from kg.notes.model import Note
from kg.notes.names import lineage
from kg.text.folding import name_key


def tag_id(tag: str) -> str:
    return f"tag:{name_key(tag)}"


def tag_nodes(notes: Mapping[int, Note]) -> list[Node]:
    """Spell each level of a tag as these notes most often do."""
    spellings = Counter(name for note in notes.values() for tag in note.tags for name in lineage(tag))
    last_levels: dict[str, str] = {}
    for name, _ in spellings.most_common():
        last_levels.setdefault(tag_id(name), name.rpartition("/")[2])
    titles = {tag_id(name): "/".join(last_levels[tag_id(each)] for each in lineage(name)) for name in spellings}
    return [Node(id_, "tag", titles[id_]) for id_ in sorted(titles)]


def tag_edges(notes: Mapping[int, Note], tags: list[Node]) -> Iterator[Edge]:
    for note in notes.values():
        yield from (Edge(note.id, tag_id(tag), "tagged") for tag in note.tags)
    for tag in tags:
        if parent := tag.title.rpartition("/")[0]:
            yield Edge(tag.id, tag_id(parent), "subtag")
