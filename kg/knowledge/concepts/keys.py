"""Spell names and prose alike, so that case, plural, possessive, hyphens and Chinese script do not matter."""

import re
from collections.abc import Iterator

from kg.text.folding import fold

# These ranges compile far faster than those of the CJK blocks, and every search imports this module.
LETTERS = "A-Za-z\u00c0-\u052f"
UNSPACED = r"[^\W\x00-\u052f]"
"""Matches a letter of a script with no spaces between its words."""

GAP = "  "
"""Stands between tokens, so that each of two neighbours has a space of its own on either side."""
LONGEST_ABBREVIATION = 6

_TOKEN = re.compile(rf"[{LETTERS}0-9]+(?:['’]s\b|(?<=s)['’]|[+#]+(?!\w))?|\n|[^{LETTERS}0-9 \t\n*_–-]+")
_LONGEST_REMEMBERED = 24
_MOST_REMEMBERED = 1 << 18
_ARTICLES = ("the", "a", "an")
_PLURAL_ENDINGS = (
    *(("theses", "thesis"), ("yses", "ysis"), ("gnoses", "gnosis"), ("crises", "crisis"), ("matrices", "matrix")),
    *(("vertices", "vertex"), ("indices", "index"), ("criteria", "criterion"), ("phenomena", "phenomenon")),
    *(("nuclei", "nucleus"), ("stimuli", "stimulus"), ("radii", "radius"), ("bacteria", "bacterium")),
    *(("mitochondria", "mitochondrion"), ("maxima", "maximum"), ("minima", "minimum"), ("children", "child")),
    *(("biases", "bias"), ("aliases", "alias"), ("viruses", "virus"), ("statuses", "status"), ("gases", "gas")),
    *(("series", "series"), ("species", "species"), ("cookies", "cookie"), ("movies", "movie"), ("caches", "cache")),
    *(("sses", "ss"), ("xes", "x"), ("ches", "ch"), ("shes", "sh"), ("ies", "y")),
    *(("ss", "ss"), ("us", "us"), ("is", "is"), ("bias", "bias"), ("alias", "alias"), ("news", "news"), ("s", "")),
)
_ANY_PLURAL_ENDING = tuple(plural for plural, _ in _PLURAL_ENDINGS)


def term_key(name: str) -> str:
    """Key a name. Only an abbreviation that stands alone keeps its capitals: MAP is not a map."""
    parts = list(tokens(name))
    worded = [index for index, part in enumerate(parts) if any(map(str.isalnum, part))]
    parts = parts[worded[0] : worded[-1] + 1] if worded else []
    if len(parts) > 1 and parts[0].lower() in _ARTICLES and name.split()[0].lower() in _ARTICLES:
        del parts[0]
    return GAP.join(parts).lower() if len(parts) > 1 else "".join(parts)


def keys_of_typed(name: str) -> list[str]:
    """Return the keys that a name may mean when its case is not to be trusted, the likeliest first."""
    return list(map(term_key, (name, name.lower(), name.upper(), name.removesuffix("s").upper())))


def tokens(text: str) -> Iterator[str]:
    """Yield each word, line break, and run of other characters. Short words in capitals keep them."""
    return map(_SPELLINGS.__getitem__, _TOKEN.findall(text))


def singular(word: str) -> str:
    if len(word) <= 3 or not word.endswith(_ANY_PLURAL_ENDING):
        return word
    return next(word.removesuffix(plural) + one for plural, one in _PLURAL_ENDINGS if word.endswith(plural))


def _spell(token: str) -> str:
    if not token[0].isalnum() or token[0] > "\u052f":
        return fold(token)
    word = token.replace("’", "'").removesuffix("'s").removesuffix("'")
    capitals = word.removesuffix("s")
    if 2 <= len(capitals) <= LONGEST_ABBREVIATION and capitals.isupper():
        return fold(capitals).upper()
    return singular(fold(word))


class _Spellings(dict[str, str]):
    def __missing__(self, token: str) -> str:
        spelling = _spell(token)
        if len(token) <= _LONGEST_REMEMBERED and len(self) < _MOST_REMEMBERED:
            self[token] = spelling
        return spelling


_SPELLINGS = _Spellings()
