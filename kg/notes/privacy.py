"""Whether a file is private. In doubt, it is."""

from kg.notes.document import Document
from kg.notes.front_matter import unclosed_properties
from kg.notes.kinds import Filing
from kg.notes.properties import Properties
from kg.notes.settings import Rules


def is_private(document: Document, is_diary: bool, rules: Rules) -> bool:
    if document.front.fault or document.properties.says_private() or has_unclosed_mark(document, rules):
        return True
    if is_diary and not document.properties.says_publish():
        return True
    tags = {tag.name for tag in (*document.tags, *document.possible_tags)}
    return _hides(Filing(document.path, list(tags)), document, rules)


def has_unclosed_mark(document: Document, rules: Rules) -> bool:
    """Tell whether the file opens with lines that would make it private, had they stood between two rules."""
    if document.front.end or not (lines := unclosed_properties(document.text)):
        return False
    unclosed = Properties(lines)
    return unclosed.says_private() or _hides(Filing("", [name for name, _ in unclosed.tags()]), document, rules)


def _hides(filing: Filing, document: Document, rules: Rules) -> bool:
    return filing.is_private(rules) or (filing.is_diary(rules) and not document.properties.says_publish())
