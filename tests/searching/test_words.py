from collections import Counter
from random import Random

import pytest

from kg.text.folding import fold
from kg.text.words import count_words, words

PIECES = [*"aZ09_ -\n\r'均值機，。θαДжéßŋ🙂ｶﾞ한ไทยकि²½\u0301\u3000\udcff\U00020000", "run", "\\hat"]


@pytest.mark.parametrize("seed", range(4))
def test_counting_words_agrees_with_listing_them(seed):
    random = Random(seed)
    for _ in range(200):
        texts = [fold("".join(random.choices(PIECES, k=random.randint(0, 30)))) for _ in range(2)]
        listed = Counter(word for text in texts for word in words(text))
        assert sorted(count_words([text.encode(errors="surrogatepass") for text in texts])) == sorted(listed.items())


def test_folding_gives_the_same_whether_or_not_its_characters_were_met_before():
    generator = Random(5)
    for _ in range(300):
        text = "".join(chr(generator.choice([generator.randrange(0x80, 0xD800), 0xFF21, 0x41])) for _ in range(8))
        first = fold(text)
        assert first == fold(text)
        assert "\uff21" not in first
