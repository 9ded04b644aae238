"""Judge how far a name from GeoNames can be trusted to mean the place."""

import re
from pathlib import Path

import jieba
import names
from wordfreq import zipf_frequency

from kg.knowledge.places.gazetteer import MINOR, SHARED, STRAY, SURE, WORD, place_key

COMMON_SURNAMES = 3000
# On the Zipf scale, 3 is once in a million words. A small town that is written this often is mostly something else.
TOO_FREQUENT_FOR_A_TOWN = 3.5
TOWN_ENDINGS = ("burg", "dale", "field", "ford", "land", "port", "town", "ville", "wood")
SHAPED_LIKE_A_TOWN = re.compile(r"^(?:fort|la|lake|new|port|saint|san|santa|st) | (?:bay|beach|city|falls|springs)$")


class Grader:
    def __init__(self, word_list: Path) -> None:
        self.all_words = set(word_list.read_text("utf-8").split())
        self.words = {word for word in self.all_words if word.islower()}
        surnames = census_names("last")[:COMMON_SURNAMES]
        self.people = {*census_names("first:male"), *census_names("first:female"), *surnames}
        with jieba.get_dict_file() as lines:
            entries = (line.decode().split() for line in lines)
            self.chinese_words = {word: (int(count), word_class) for word, count, word_class in entries}

    def is_proper_name(self, name: str) -> bool:
        return name.capitalize() in self.all_words and not name.endswith(TOWN_ENDINGS)

    def latin(self, name: str, is_famous: bool, is_large: bool = False) -> str:
        key = place_key(name)
        if key in self.words:
            return WORD
        if is_famous:
            return SHARED if key in self.people or len(key) <= 3 else SURE
        if " " in key:
            is_phrase = all(word in self.words or word in self.people for word in key.split())
            return STRAY if is_phrase and not SHAPED_LIKE_A_TOWN.search(key) else MINOR
        if key in self.people or len(key) <= 3:
            return STRAY
        if zipf_frequency(key, "en") > TOO_FREQUENT_FOR_A_TOWN:
            return SHARED if is_large else STRAY
        return MINOR

    def chinese(self, name: str, latin_grade: str, is_native: bool, is_county: bool) -> str | None:
        """Grade a name in characters, or return None for one that is better left out."""
        count, word_class = self.chinese_words.get(name, (0, ""))
        is_everyday = count > 20 and word_class not in ("ns", "nr", "nrt", "nz")
        is_famous = latin_grade in (SURE, SHARED)
        if len(name) == 2:
            if is_everyday or count > 1000 or (count and zipf_frequency(name, "zh") > 4):
                return None
            if count > (300 if is_county or is_famous else 40):
                return WORD if is_native else None
            return MINOR if is_native or is_famous else None
        if is_famous:
            return latin_grade
        if is_everyday:
            return None
        return MINOR if is_native or (latin_grade == MINOR and word_class in ("", "ns")) else STRAY


def census_names(kind: str) -> list[str]:
    return [line.split()[0].lower() for line in Path(names.FILES[kind]).read_text().splitlines()]
