"""The start of a line, cut so that it reads as a name."""

import re
from itertools import accumulate

from kg.text.words import is_cjk

LOOSE_ENDS = " \u3000>#-•,，、:：;；。"

_WIDEST_NAME = 48
_SHORTEST_NAME = 4
_SENTENCE_END = re.compile(r"[。！？]|(?<=[^\W\d]{3})[.!?](?: |$)")
_WHOLE_CLAUSES = re.compile(r".{8,}(?=[，；：]|[,;:] )")
_BROKEN_WORD = re.compile(r"(?<=\W)[A-Za-z0-9]*$")
_UNCLOSED = re.compile(r"“(?!.*”)|「(?!.*」)|《(?!.*》)|（(?!.*）)|\((?!.*\))")


def first_words(line: str) -> str:
    """Return the first sentence, or as many of its clauses, or else words, as fit."""
    end = _SENTENCE_END.search(line, _SHORTEST_NAME)
    sentence = line[: end.start()] if end else line
    fitting = sum(width <= _WIDEST_NAME for width in accumulate(1 + is_cjk(each) for each in sentence))
    if fitting < len(sentence):
        start = sentence[: fitting + 1]
        clauses = _WHOLE_CLAUSES.match(start)
        sentence = clauses[0] if clauses else _BROKEN_WORD.sub("", start)[:fitting].strip(LOOSE_ENDS) + "…"
    return _UNCLOSED.sub("", sentence).strip(LOOSE_ENDS)
