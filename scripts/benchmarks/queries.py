"""The kinds of query that people type, drawn from the vault itself."""

import re
from collections import Counter
from pathlib import Path
from random import Random

_NOTES_READ = 300
_WORD = re.compile(r"(?<![\w/\\#-])[a-z]{5,}(?![\w/-])|[一-鿿]{2}")
_PHRASE = re.compile(r"(?<= )[a-z]{4,} [a-z]{4,}(?= )|[一-鿿]{4}")


def queries_for(notes: list[Path]) -> dict[str, str]:
    texts = [note.read_text("utf-8", "replace") for note in Random(0).sample(notes, min(_NOTES_READ, len(notes)))]
    words, phrases = (_by_frequency(pattern, texts) for pattern in (_WORD, _PHRASE))
    rare, common, phrase = words[len(words) // 4], words[0], phrases[len(phrases) // 200]
    long = next((word for word in words if word.isascii() and len(word) > 7), "likelihood")
    character = next((word[0] for word in words if not word.isascii()), "的")
    return {
        "rare word": rare,
        "very common word": common,
        "two words": f"{words[len(words) // 100]} {words[len(words) // 300]}",
        "one Chinese character": character,
        "phrase": f'"{phrase}"',
        "formula": "\\hat\\theta",
        "prefix": f"{long[:4]}*",
        "typo": long[:3] + long[4] + long[3] + long[5:] + "x",
        "filter alone": "after:2021",
    }


def _by_frequency(pattern: re.Pattern[str], texts: list[str]) -> list[str]:
    counts = Counter(found for text in texts for found in dict.fromkeys(pattern.findall(text)))
    return [found for found, _ in counts.most_common()] or ["note"]
