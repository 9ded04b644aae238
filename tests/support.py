import sys
from pathlib import Path

from kg.notes.parser import parse_file
from kg.notes.settings import Rules
from kg.text.decoding import clean

PROJECT = Path(__file__).parent.parent
SAMPLE_VAULT = PROJECT / "vault"
KG = str(Path(sys.executable).with_name("kg"))


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def parse(text, path="note.md"):
    return parse_file(path, clean(text), Rules())


def note_of(text, path="note.md"):
    (parsed,) = parse(text, path).notes
    return parsed.note


def found(vault, query, **options):
    """The file names of the exact hits, sorted."""
    result = vault.search(query, limit=0, **options)
    return [] if result.approximate else sorted(Path(hit.path).stem for hit in result.hits)


def titles(graph, kind):
    return sorted(node["title"] for node in graph.nodes.values() if node["kind"] == kind)


def edges(graph, kind):
    title = dict(graph.nodes(data="title"))
    return sorted((title[source], title[target]) for source, target, each in graph.edges(data="kind") if each == kind)
