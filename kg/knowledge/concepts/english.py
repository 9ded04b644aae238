"""Tell an English term from a phrase, by the classes of its words."""

import re
from functools import cache, lru_cache

from kg.knowledge.concepts.keys import singular
from kg.knowledge.concepts.lexicon import lexicon

MOST_WORDS = 5
WORD = r"[A-Za-z\u00c0-\u024f\u0391-\u03c9][A-Za-z0-9\u00c0-\u024f]*+(?:['’]s?|[-–][A-Za-z0-9\u00c0-\u024f]++)*+"

_PHRASE = re.compile(rf"{WORD}(?: {WORD})*")
_ARTICLE = re.compile(r"(?:the|an?) (?=\S)", re.IGNORECASE)
_CONTENT_WORD = re.compile(r"\b(?!(?:of|in|and|the|s)\b)\w+")
_LINKS = ("of", "in")
_BEFORE_A_VERB = ("i", "we", "you", "he", "she", "it", "they", "can", "could", "may", "must", "should", "will")
_NOUN_ENDINGS = (
    *("tion", "sion", "ity", "ance", "ence", "ency", "ancy", "ism", "sis", "itis", "ment", "ness", "logy", "ics"),
    *("ure", "ator", "oid", "ome", "emia", "pathy", "cyte", "ase", "phy", "try", "tropy", "ship", "hood"),
)
_LEARNED_ENDINGS = ("ism", "sis", "itis", "logy", "oid", "some", "oma", "emia", "pathy", "cyte", "ase", "tropy", "sia")
_ADJECTIVE_ENDINGS = ("ous", "ive", "able", "ible", "ful", "less", "al", "ic", "lar", "ary", "wise")
_NOT_NOUN_ENDINGS = ("ous", "ular", "less", "-like", "'s")
_LABEL = re.compile(r"[a-z]|[ivx]+")
# Vowels tell a word from `png` or `cwnd`.
_SPOKEN = re.compile(r"(?=.*[aeiouy])[^\d]{3,}", re.IGNORECASE)


def without_article(phrase: str) -> str:
    article = _ARTICLE.match(phrase)
    return phrase[article.end() :] if article else phrase


def content_words(phrase: str) -> list[str]:
    """Return the words that a translation would render."""
    return _CONTENT_WORD.findall(phrase)


def is_term(phrase: str, vouched: bool = False) -> bool:
    """Tell whether a phrase is shaped like a term. One that a gloss vouches for may use more general words."""
    if not _PHRASE.fullmatch(phrase) or len(phrase) < 3:
        return False
    words, known = phrase.lower().replace("’", "'").split(), lexicon("english")
    if is_twin(phrase):
        return True
    inner = [word for word in words[1:-1] if word not in _LINKS]
    if len(words) > MOST_WORDS or any(word in known.function for word in (words[0], *inner, words[-1])):
        return False
    if any(map(is_verb, (words[0], *inner))) or _is_adverb_or_participle(words[-1]):
        return False
    head = next((words[index - 1] for index, word in enumerate(words) if word in _LINKS), words[-1])
    # `Boiling point` may be a term, but not `Talking points` or `Proof of convergence`.
    closes_well = singular(words[-1]) not in known.generic or (len(words) > 1 and words[-1] in known.loose)
    heads_well = closes_well if head == words[-1] else singular(head) not in known.generic
    if vouched or not heads_well:
        return heads_well
    if words[-1].endswith(_NOT_NOUN_ENDINGS) or words[-1][-3:].isdigit():
        return False
    if _LABEL.fullmatch(words[-1]) and is_everyday(words[0]) and len(words) == 2:
        return False  # Type IV, Plan B.
    ends_in_verb = is_verb(words[-1]) and (len(words) == 1 or words[-1].endswith("s"))
    is_vague = words[0] in known.vague or (is_graded(phrase) and (singular(head) != head or head in known.loose))
    # A rare head outweighs a generic word after it: `Statute of limitations`.
    return (closes_well or not is_everyday(head)) and not is_vague and not ends_in_verb


def is_twin(phrase: str) -> bool:
    """Tell whether `and` joins two everyday nouns, which can be a term only together: `supply and demand`."""
    words = phrase.lower().split()
    nouns = lexicon("english").everyday
    return len(words) == 3 and words[1] == "and" and words[0] in nouns and words[2] in nouns


def is_graded(phrase: str) -> bool:
    return phrase.partition(" ")[0].lower() in lexicon("english").grading


@lru_cache(maxsize=1 << 14)
def is_everyday(phrase: str) -> bool:
    """Tell whether a phrase is one common word."""
    word, known = phrase.lower(), lexicon("english")
    forms = {word, singular(word)}
    if word.endswith("ing"):
        forms |= {word[:-3], word[:-3] + "e", word[:-4]}
    return is_verb(word) or not all(map(forms.isdisjoint, known))


def is_verb(word: str) -> bool:
    return word in _verb_forms()


def breaks_phrase(word: str) -> bool:
    word = word.lower().replace("’", "'")
    return word in lexicon("english").function or is_verb(word)


def looks_like_noun(word: str) -> bool:
    """Tell whether a word ends as common nouns do, and names of people and products seldom do."""
    return len(word) > 5 and word[1:].islower() and (word.endswith("ics") or singular(word).endswith(_NOUN_ENDINGS))


def looks_learned(word: str) -> bool:
    """Tell whether a word has one of the Greek endings of the sciences."""
    return len(word) > 6 and singular(word.lower()).endswith(_LEARNED_ENDINGS)


def is_spoken(phrase: str) -> bool:
    """Tell words from file types, flags and identifiers."""
    if " " not in phrase and phrase.islower() and phrase.count("-") > 1:
        return False
    return all(_SPOKEN.fullmatch(word) for word in phrase.split() if word.islower() and len(word) > 2)


def is_plain(phrase: str) -> bool:
    return all(map(is_everyday, phrase.split()))


def has_loose_head(phrase: str) -> bool:
    return singular(phrase.split()[-1].lower()) in lexicon("english").loose


def looks_like_modifier(word: str) -> bool:
    return word.lower().endswith(_ADJECTIVE_ENDINGS) and not looks_like_noun(word)


def closing_words(text: str) -> list[str]:
    """Return the words that end a text, back to the last mark."""
    words: list[str] = []
    for word in reversed(text.split(" ")):
        bare = word.lstrip("*_\"“'[(=")
        if not _PHRASE.fullmatch(bare):
            tail = re.search(rf"(?<=[^\x00-\u052f]){WORD}$", word)
            return [tail[0], *words] if tail else words
        words.insert(0, bare)
        if bare != word:
            break
    return words


def closing_term(text: str) -> str:
    """Return the words that end a text, back to the last mark, verb or function word."""
    words = closing_words(text)
    start = len(words)
    while start and (not breaks_phrase(words[start - 1]) or (words[start - 1] in _LINKS and start < len(words))):
        start -= 1
    if start and words[start - 1].lower() in _BEFORE_A_VERB:
        start += 1
    while start < len(words) and words[start] in _LINKS:
        start += 1
    return " ".join(words[start:])


def without_subject(phrase: str) -> str:
    """Take a plural subject and its verb off a phrase: `Cells undergo apoptosis`."""
    words = phrase.split()
    is_clause = len(words) > 2 and singular(words[0].lower()) != words[0].lower() and words[0].isalpha()
    return " ".join(words[2:]) if is_clause and words[1].islower() and words[1] not in _LINKS else phrase


def _is_adverb_or_participle(word: str) -> bool:
    is_participle = word.endswith("ed") and not word.endswith("eed") and len(word) > 4
    return is_participle or (word.endswith("ly") and not word.endswith(("ply", "bly", "oly", "mily", "maly", "egaly")))


@cache
def _verb_forms() -> frozenset[str]:
    known, forms = lexicon("english"), set()
    for verb in known.verb:
        root = verb.removesuffix("e")
        forms |= {verb, f"{verb}s", f"{root}es", f"{root}ed", f"{root}ing", f"{verb}{verb[-1]}ing"}
        if verb.endswith("y"):
            forms |= {f"{verb[:-1]}ies", f"{verb[:-1]}ied"}
    return frozenset(forms - known.verbal)
