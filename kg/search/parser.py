"""Read a query. No query is a syntax error: an operator with nothing to work on is text, or is passed over."""

import unicodedata
from collections import deque

from kg.errors import UsageError
from kg.search.lexer import CLOSE, NOT, OPEN, OPEN_IN_TITLE, OR, Token, tokens
from kg.search.query import AtLeast, Not, Query, Text, all_of, any_of
from kg.text.decoding import clean

LONGEST_QUERY = 2000
DEEPEST_QUERY = 50


def parse_query(written: str) -> Query | None:
    """Return None for a blank query."""
    if len(written) > LONGEST_QUERY:
        raise UsageError(f"the query is over {LONGEST_QUERY:,} characters long")
    written = " ".join(clean(written.encode(errors="replace").decode()).split())
    query = _group(deque(tokens(written)), 0)
    # With no word in it, a query such as `=>` is looked for as it stands.
    return query or (Text(written.strip('"') or written) if written else None)


def _group(waiting: deque[Token], depth: int) -> Query | None:
    if depth > DEEPEST_QUERY:
        raise UsageError(f"the query is nested over {DEEPEST_QUERY} levels deep")
    choices: list[list[Query]] = [[]]
    while waiting:
        token = waiting.popleft()
        if token == CLOSE and depth:
            break
        if token == OR and choices[-1] and waiting and waiting[0] != CLOSE:
            choices.append([])
        elif part := _part(token, waiting, depth):
            choices[-1].append(part)
    return any_of([all_of(parts) for parts in choices if parts]) if any(choices) else None


def _part(token: Token, waiting: deque[Token], depth: int) -> Query | None:
    if token == OPEN:
        return _group(waiting, depth + 1)
    if token == OPEN_IN_TITLE:
        group = _group(waiting, depth + 1)
        return group and _in_title(group)
    if token == NOT:
        part = _part(waiting.popleft(), waiting, depth)
        return Not(part) if part else None
    if isinstance(token, str):
        return Text(token) if token == OR else None
    return token if not isinstance(token, Text) or any(map(_is_searchable, token.written)) else None


def _in_title(query: Query) -> Query:
    if isinstance(query, AtLeast):
        return query._replace(parts=tuple(map(_in_title, query.parts)))
    if isinstance(query, Not):
        return Not(_in_title(query.part))
    return query._replace(in_title=True) if isinstance(query, Text) else query


def _is_searchable(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character) == "So"
