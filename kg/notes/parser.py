"""Turn one file's text into its notes."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, islice, pairwise

from kg.notes import dates
from kg.notes.front_matter import read_front_matter, unclosed_properties
from kg.notes.kinds import Filing
from kg.notes.markdown.scanner import MASK, masked, scan
from kg.notes.markdown.sections import Heading, find_headings
from kg.notes.markdown.source import Span
from kg.notes.marks import possible_tags
from kg.notes.model import Content, Link, Note, ParsedFile, ParsedNote, Problem, Section
from kg.notes.names import file_name, without_suffix
from kg.notes.properties import Properties
from kg.notes.settings import Rules
from kg.notes.titles import choose_title, opening_title
from kg.text.controls import printable
from kg.text.folding import name_key

_MOST_DOUBTFUL_TAGS = 100
_LONGEST_DATE_HEADING = 60
_OPENING_LINES = 3
_OPENING_LENGTH = 200
_TAG_LINES_OF_MERGED_FILE = 8


def parse_file(path: str, text: str, rules: Rules, created: str | None = None) -> ParsedFile:
    """Read cleaned text. `created` is the date that a TextBundle's metadata gives."""
    file = _File(path, text, rules, created)
    return ParsedFile(tuple(file.entries or [file.whole()]), tuple(file.problems()))


class _File:
    def __init__(self, path: str, text: str, rules: Rules, created: str | None) -> None:
        self.path, self.text, self.rules, self.created = path, text, rules, created
        self.front = read_front_matter(text)
        self.properties = Properties(self.front.properties)
        self.spans = scan(text, self.front.end)
        self.prose = masked(text, [Span(0, self.front.end, "markup"), *self.spans])
        self.headings = list(find_headings(text, self.prose, self.spans))
        self.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.tags = [*self.properties.tags(), *((each.value, self.line(each.start)) for each in self.spans_of("tag"))]
        self.links = [
            *self.properties.links(),
            *(
                Link(self.line(each.start), each.value, each.kind != "link")
                for each in self.spans_of("wikilink", "link")
            ),
        ]
        self.opening = self.properties.first("title") or opening_title(self.prose, self.spans, self.headings)
        self.title = printable(choose_title(path, self.opening, self.headings))
        self.filing = Filing(path, [name for name, _ in self.tags])
        is_named_by_date = dates.is_date_alone(file_name(path)) or dates.is_date_alone(self.title)
        self.is_diary = is_named_by_date or self.properties.kind() == "diary" or self.filing.is_diary(rules)
        self.kind = self.properties.kind() or self.filing.settled_kind(self.title, self.is_diary, rules)

    def line(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def spans_of(self, *kinds: str) -> Iterator[Span]:
        return (span for span in self.spans if span.kind in kinds)

    @cached_property
    def has_unclosed_mark(self) -> bool:
        unclosed = Properties(() if self.front.end else unclosed_properties(self.text))
        return unclosed.says_private() or self.is_marked([name for name, _ in unclosed.tags()], "")

    def is_marked(self, tags: list[str], path: str) -> bool:
        filing = Filing(path, tags)
        return filing.is_private(self.rules) or (filing.is_diary(self.rules) and not self.properties.says_publish())

    @cached_property
    def doubtful_tags(self) -> tuple[str, ...]:
        return tuple(sorted(possible_tags(self.text, self.front.end, self.spans).difference(self.filing.tags)))

    @cached_property
    def is_private(self) -> bool:
        if self.front.fault or self.properties.says_private() or self.has_unclosed_mark:
            return True
        if self.is_diary and not self.properties.says_publish():
            return True
        return self.is_marked([*self.filing.tags, *self.doubtful_tags], self.path)

    def whole(self) -> ParsedNote:
        return self.part(self.path, self.title, self.date(), 1, len(self.line_starts), self.tags, self.links)

    @cached_property
    def entries(self) -> list[ParsedNote]:
        """Split a diary at its date headings. What comes before the first belongs to it, and its tags to all."""
        dated = [each for each in self.headings if _is_date_heading(each)] if self.kind == "diary" else []
        if len(dated) < 2:
            return []
        starts = [self.line(heading.start) for heading in dated]
        tags: list[list[tuple[str, int]]] = [[] for _ in range(len(dated) + 1)]
        links: list[list[Link]] = [[] for _ in dated]
        for tag in self.tags:
            tags[bisect_right(starts, tag[1])].append(tag)
        for link in self.links:
            links[max(0, bisect_right(starts, link.line) - 1)].append(link)
        bounds = [1, *starts[1:], len(self.line_starts)]
        return [
            self.part(
                f"{self.path}#{starts[index]}",
                heading.title,
                dates.find_day(heading.title),
                bounds[index],
                bounds[index + 1],
                tags[0] + tags[index + 1],
                links[index],
            )
            for index, heading in enumerate(dated)
        ]

    def part(
        self,
        id_: str,
        title: str,
        date: str | None,
        first: int,
        stop: int,
        tags: list[tuple[str, int]],
        links: list[Link],
    ) -> ParsedNote:
        """Make a note of the lines from `first` up to `stop`."""
        start, end = self.line_starts[first - 1], self.line_starts[stop - 1]
        distinct = list({name_key(name): (name, line) for name, line in reversed(tags)}.values())
        distinct.sort(key=lambda tag: (tag[1], tag[0]))
        text = self.text[start:end]
        low, high = (bisect_right(self.headings, at - 1, key=lambda each: each.start) for at in (start, end))
        sections = tuple(Section(self.line(each.start), each.title, each.level) for each in self.headings[low:high])
        title_lines = [each.line for each in self.front.properties if each.key == "title"]
        title_lines += [each.line for each in sections if each.title.endswith(title)][:1]
        # The first entry of a diary file answers to the file's names.
        aliases = filter(None, (*self.properties.aliases(), self.opening and self.title)) if first == 1 else ()
        note = Note(
            id=id_,
            path=self.path,
            title=title,
            aliases=tuple(alias for alias in aliases if name_key(alias) != name_key(title)),
            kind=self.kind or self.filing.default_kind(),
            may_be_course=self.kind is None,
            private=self.is_private,
            tags=tuple(printable(name) for name, _ in distinct),
            date=date,
            url=self.properties.first("url", "permalink"),
            places=self.properties.places(),
            length=len(text),
            doubtful_tags=self.doubtful_tags[:_MOST_DOUBTFUL_TAGS],
            title_links=tuple(link for link in links if link.line in title_lines),
        )
        body_start = max(0, self.front.end - start)
        content = Content(first, text, body_start, self.prose[start:end], sections, tuple(line for _, line in distinct))
        return ParsedNote(note, tuple(links), content)

    def date(self) -> str | None:
        name = file_name(self.path)
        by_name = dates.parse_date(name) if self.is_diary else dates.find_day(name)
        if self.is_diary and not by_name:
            by_name = dates.find_day(without_suffix(self.path))  # As in `2022/11/05.md`.
        known = self.properties.date() or by_name or self.created
        if self.is_diary and not known:
            known = next(filter(None, map(dates.find_day, self.opening_lines())), None)
        return known or dates.date_in_tags(self.filing.tags)

    def opening_lines(self) -> Iterable[str]:
        lines = (line.strip(f" \t{MASK}")[:_OPENING_LENGTH] for line in self.prose.split("\n"))
        return [self.title, *islice(filter(None, lines), _OPENING_LINES)]

    def problems(self) -> Iterator[Problem]:
        if self.front.fault:
            line, cause = self.front.fault
            yield Problem("front-matter", self.path, line, f"broken front matter ({cause}); the note counts as private")
        elif self.has_unclosed_mark:
            yield Problem(
                "front-matter",
                self.path,
                1,
                "front matter that is not between two --- lines; the note counts as private",
            )
        if self.looks_merged():
            yield Problem("merged", self.path, None, "looks like many notes in one file")

    def looks_merged(self) -> bool:
        """Many lines of tags alone, far apart, each open or close a note of their own."""
        if len(self.tags) < _TAG_LINES_OF_MERGED_FILE or self.front.end or self.entries:
            return False
        lines = self.prose.split("\n")
        tag_lines = sorted(line for line in {line for _, line in self.tags} if not lines[line - 1].strip(f" {MASK}"))
        apart = sum(later - earlier > 3 for earlier, later in pairwise(tag_lines))
        return apart >= _TAG_LINES_OF_MERGED_FILE - 1


def _is_date_heading(heading: Heading) -> bool:
    return len(heading.title) <= _LONGEST_DATE_HEADING and dates.find_day(heading.title) is not None
