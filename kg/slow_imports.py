"""The slow modules that each kind of work is likely to need, given the files found edited so far.

They load while another core looks for edits or parses them, so a wrong guess changes no result.
"""

import re
from collections.abc import Sequence

_HAN_IN_UTF8 = rb"[\xe4-\xe9][\x80-\xbf]{2}"


def for_search(edited: Sequence[bytes]) -> list[str]:
    return ["kg.search.segments", *_for_names(edited)]


def for_graph(edited: Sequence[bytes]) -> list[str]:
    return ["kg.knowledge.builder", *_for_names(edited)] if edited else []


def for_path(edited: Sequence[bytes]) -> list[str]:
    return ["networkx", *for_graph(edited)]


def _for_names(edited: Sequence[bytes]) -> list[str]:
    has_chinese = any(re.search(_HAN_IN_UTF8, data) for data in edited)
    return ["kg.knowledge.concepts.pairs"] * bool(edited) + ["rjieba"] * has_chinese
