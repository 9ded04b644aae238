from random import Random

import pytest

from kg.search.searchable import LONGEST_WORD
from kg.search.segments import SegmentReader, write_segment


def read_back(folder, notes, words):
    vocabulary = write_segment(folder, "a", ((key, weights.items()) for key, weights in notes.items()))
    reader = SegmentReader(folder, "a")
    found = {word: reader.postings(word) for word in words}
    reader.close()
    return vocabulary, found


@pytest.mark.parametrize("seed", range(6))
def test_rare_common_and_absent_words_have_just_their_own_postings(tmp_path, seed):
    random = Random(seed)
    words = sorted({"".join(random.choices("ab9θ均\U00020000", k=random.randint(1, 5))) for _ in range(900)})
    shuffled, chances = random.sample(words, len(words)), [1 / rank for rank in range(1, len(words) + 1)]
    notes = {
        key: {word: random.randint(1, 9) for word in random.choices(shuffled, chances, k=random.randint(0, 40))}
        for key in sorted(random.sample(range(1, 9000), random.choice([1, 30, 300])))
    }
    expected = {word: {key: weights[word] for key, weights in notes.items() if word in weights} for word in words}
    assert read_back(tmp_path, notes, shuffled) == ([word for word in words if expected[word]], expected)


@pytest.mark.parametrize("count", [0, 1, 7, 2500])
def test_a_segment_of_one_word_or_none(tmp_path, count):
    notes = {key: {"m": 2, "m" * (LONGEST_WORD + 1): 1} for key in range(1, count + 1)}
    assert read_back(tmp_path, notes, "amz") == (["m"] * bool(count), {"a": {}, "m": dict.fromkeys(notes, 2), "z": {}})
