"""Make a seeded vault that is shaped like real ones: about 2.3 KB a note, Zipf's law for words, links and tags."""

from itertools import accumulate
from pathlib import Path
from random import Random

_SYLLABLES = [consonant + vowel for consonant in "bcdfghklmnprstv" for vowel in "aeiou"]
_ENDINGS = ("", "", "", "s", "ing", "ed", "tion")
_COMMON_CHARACTERS = bytes(byte for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF) for byte in (row, cell))
_NOTES_A_FOLDER = 200


class _Writer:
    def __init__(self, size: int, is_chinese: bool) -> None:
        self.random, self.is_chinese = Random(size), is_chinese
        self.characters = _COMMON_CHARACTERS.decode("gb2312")
        # Heaps' law: the vocabulary grows with about the root of the text.
        self.vocabulary = [self.new_word() for _ in range(int(600 * size**0.5))]
        self.weights = list(accumulate(1 / rank for rank in range(1, len(self.vocabulary) + 1)))
        self.terms = [self.joined(self.random.sample(self.vocabulary, 2)) for _ in range(20 + size // 10)]

    def new_word(self) -> str:
        if self.is_chinese:
            return "".join(self.random.choices(self.characters, k=self.random.choice((1, 2, 2, 3))))
        return "".join(self.random.choices(_SYLLABLES, k=self.random.randint(2, 3))) + self.random.choice(_ENDINGS)

    def joined(self, words: list[str]) -> str:
        return ("" if self.is_chinese else " ").join(words)

    def words(self, count: int) -> str:
        return self.joined(self.random.choices(self.vocabulary, cum_weights=self.weights, k=count))

    def paragraph(self) -> str:
        stop = "。" if self.is_chinese else ". "
        sentences = [self.words(self.random.randint(6, 16)) for _ in range(3)]
        extra = self.random.choice(["$\\hat\\theta_n$", "`code`", self.random.choice(self.terms), "", "", ""])
        return f"{stop.join(sentences)} {extra}{stop}"

    def note(self, number: int, names: list[str]) -> str:
        near = (names[(number + int(self.random.paretovariate(0.5))) % len(names)] for _ in range(3))
        topic = self.random.choice(self.terms) if self.random.random() < 0.3 else self.words(4)
        blocks = [
            f"---\ndate: {2015 + number % 10}-{1 + number % 12:02}-{1 + number % 28:02}\n---\n# {names[number]}",
            f"#area{number * 12 // len(names)}/part{number % 7} " + " ".join(f"[[{name}]]" for name in near),
            *(self.paragraph() for _ in range(4)),
            f"## {topic}",
            *(self.paragraph() for _ in range(self.random.randint(0, 8))),
        ]
        return "\n\n".join(blocks) + "\n"


def generate(vault: Path, size: int, is_chinese: bool) -> None:
    writer = _Writer(size, is_chinese)
    names = [f"{writer.words(2)} {number}" for number in range(size)]
    for number, name in enumerate(names):
        folder = vault / f"folder {number // _NOTES_A_FOLDER}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.md").write_text(writer.note(number, names), encoding="utf-8")
