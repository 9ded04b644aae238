"""Build the graph of the selected notes, as if the vault held no others."""

from collections.abc import Iterable

from kg.cache.session import Session
from kg.knowledge.concepts.finder import find_concepts
from kg.knowledge.courses import find_courses, successive_lectures
from kg.knowledge.kinds import with_courses
from kg.knowledge.left_out import LeftOut
from kg.knowledge.model import AmbiguousLink, Edge, Knowledge, Node
from kg.knowledge.places.finder import find_places
from kg.knowledge.resolver import Target
from kg.knowledge.selection import Selection
from kg.knowledge.tags import tag_edges, tag_nodes
from kg.knowledge.topics import Corpus, Topic
from kg.notes.model import Link, Note
from kg.notes.names import file_name
from kg.text.controls import printable
from kg.text.folding import name_key

TOPIC_FINDERS = (find_places, find_concepts)

_LINKS_WORTH_A_PROCESS = 2000


def build_knowledge(session: Session, selection: Selection, left_out: LeftOut | None) -> Knowledge:
    """The targets of unanswered links become nodes only if `left_out` is there to tell which are truly missing."""
    return _Builder(session, selection, left_out).build()


class _Builder:
    def __init__(self, session: Session, selection: Selection, left_out: LeftOut | None) -> None:
        self.session, self.selection, self.left_out = session, selection, left_out
        self.links = session.cache.links(selection.notes)
        notes = with_courses(selection.notes, find_courses(selection.notes, session.cache, selection.resolver))
        self.notes = {key: self.with_safe_title(note) for key, note in notes.items()}
        self.guests = {key: self.with_safe_title(note) for key, note in selection.guests.items()}
        self.graph = Knowledge({}, [], {}, {}, {}, [])
        self.guest_ids: dict[int, str] = {}

    def build(self) -> Knowledge:
        graph = self.graph
        for key, note in self.notes.items():
            graph.nodes[note.id] = Node(note.id, note.kind, note.title, note.aliases, note.path, note.date)
            graph.keys[note.id] = key
        has_many_links = sum(map(len, self.links.values())) >= _LINKS_WORTH_A_PROCESS
        workers = self.session.cache.workers
        targets = workers.side_by_side(here=self.add_topics, elsewhere=self.resolve_links, is_worthwhile=has_many_links)
        tags = tag_nodes(self.notes)
        graph.nodes.update((tag.id, tag) for tag in tags)
        graph.edges.extend(tag_edges(self.notes, tags))
        for key, links in self.links.items():
            self.add_links(self.notes[key], zip(links, targets[key], strict=True))
        pairs = dict.fromkeys(successive_lectures(self.notes))
        graph.edges.extend(Edge(self.notes[earlier].id, self.notes[later].id, "next") for earlier, later in pairs)
        return graph

    def with_safe_title(self, note: Note) -> Note:
        """A title that links to a note that was left out would name it, so the file's name stands in."""
        linked = (key for link in note.title_links for key in self.selection.resolver.resolve(link, note).keys[:1])
        tells = any(key not in self.selection.notes and key not in self.selection.guests for key in linked)
        return note._replace(title=printable(file_name(note.path))) if tells else note

    def resolve_links(self) -> dict[int, list[Target]]:
        resolve = self.selection.resolver.resolve
        return {key: [resolve(link, self.notes[key]) for link in links] for key, links in self.links.items()}

    def add_topics(self) -> None:
        corpus = Corpus(self.session.cache, self.session.settings, self.notes, self.guests)
        for find in TOPIC_FINDERS:
            for topic in find(corpus):
                self.add_topic(topic)

    def add_topic(self, topic: Topic) -> None:
        aliases = tuple(map(printable, topic.aliases))
        if topic.note in self.notes:
            node = self.graph.nodes[self.notes[topic.note].id]
            names = {name_key(name): name for name in reversed((*node.aliases, printable(topic.title), *aliases))}
            names.pop(name_key(node.title), None)
            node = node._replace(aliases=tuple(reversed(names.values())))
        else:
            node = Node(self.free_id(topic.kind, topic.title), topic.kind, printable(topic.title), aliases)
            if topic.note is not None:
                self.guest_ids[topic.note] = node.id
        self.graph.nodes[node.id] = node
        if node.id in self.graph.topics:
            return
        self.graph.topics[node.id] = topic.kind
        mentions = ((self.notes[key].id, lines) for key, lines in topic.mentions.items() if key != topic.note)
        self.graph.edges.extend(Edge(source, node.id, "mentions", lines) for source, lines in sorted(mentions))
        if topic.introduced:
            self.graph.introductions[node.id] = (self.notes[topic.introduced[0]].id, topic.introduced[1])

    def add_links(self, note: Note, links: Iterable[tuple[Link, Target]]) -> None:
        lines: dict[str, list[int]] = {}
        for link, target in links:
            if (id_ := self.target_id(note, link, target)) and id_ != note.id:
                lines.setdefault(id_, []).append(link.line)
        self.graph.edges.extend(Edge(note.id, target, "link", tuple(each)) for target, each in lines.items())

    def target_id(self, note: Note, link: Link, target: Target) -> str | None:
        """Return the node that a link leads to, or None if it leads to a note that was left out."""
        if not target.keys:
            if not target.name or not self.left_out or self.left_out.answers(link, note):
                return None
            id_ = f"missing:{name_key(target.name)}"
            return self.graph.nodes.setdefault(id_, Node(id_, "missing", target.name)).id
        if target.is_ambiguous:
            paths = tuple(self.notes[key].path for key in target.keys if key in self.notes)
            self.graph.ambiguous.append(AmbiguousLink(note.id, link.line, target.name, paths))
        key = target.keys[0]
        if key in self.notes:
            return self.notes[key].id
        if (guest := self.guests.get(key)) and key not in self.guest_ids:
            self.add_topic(Topic(guest.kind, guest.title, guest.aliases, key, {}))
        return self.guest_ids.get(key)

    def free_id(self, kind: str, title: str) -> str:
        id_ = f"{kind}:{name_key(printable(title))}"
        while id_ in self.graph.nodes:
            id_ += "'"
        return id_
