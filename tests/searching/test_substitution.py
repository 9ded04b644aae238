from random import Random

import pytest

from kg.text.substitution import Substitution

# Among them: one that vanishes, one that grows, and one that becomes another that changes.
CHANGES = {"é": "e", "\u0301": "", "ß": "ss", "薴": "苧", "苧": "苎", "\U0001d465": "x"}
KEPT = "a]^-\\\n均值θ\x80\uffff\udcff\U00020000"


@pytest.mark.parametrize("seed", range(4))
def test_it_gives_what_translate_does_however_much_it_has_learnt(seed):
    random, substitution = Random(seed), Substitution(lambda character: CHANGES.get(character, character))
    met = ["a"]
    for character in random.sample([*CHANGES, *KEPT], len(CHANGES) + len(KEPT)):
        met.append(character)
        text = "".join(random.choices(met, k=random.choice([0, 5, 3000, 45_000])))
        assert substitution(text) == text.translate(str.maketrans(CHANGES))


def test_the_function_sees_each_character_beyond_ascii_once():
    seen = []
    Substitution(lambda character: seen.append(character) or character)("a均值\U00020000" * 20_000)
    assert seen == ["均", "值", "\U00020000"]
