import random
from pathlib import Path

import pytest

from kg.knowledge.places.gazetteer import FILE, all_keys, find, is_place_name, place_key, split_address


@pytest.mark.parametrize(
    "names",
    [
        ["Tokyo", "东京", "東京", "Tōkyō"],
        ["Chengdu", "成都", "成都市"],
        ["Xi'an", "Xi’an", "Xian", "西安"],
        ["New York", "new-york", "NYC", "紐約"],
        ["Guangxi", "广西壮族自治区", "广西"],
        ["Mount Fuji", "Mt. Fuji", "富士山"],
        ["Italy", "意大利", "義大利"],
    ],
)
def test_names_of_one_place(names):
    assert all(map(is_place_name, names))
    assert len({find(place_key(name)).place for name in names}) == 1


@pytest.mark.parametrize("name", ["Reading", "Nice", "Normal", "Laplace", "Florence", "汉堡", "自由", "中心", "", "市"])
def test_names_that_are_not_surely_places(name):
    assert not is_place_name(name)


def test_an_address_is_split_only_if_nothing_is_left():
    assert split_address("云南省大理古城") == ("云南省", "大理")
    assert split_address("kyoto japan") == ("kyoto", "japan")
    assert split_address("kyoto cafe") == ()


def test_the_file_is_sorted_and_small():
    data = Path(FILE).read_bytes()
    assert data.splitlines() == sorted(data.splitlines())
    assert len(data) < 1_000_000


def test_every_name_leads_back_to_its_place():
    keys = all_keys()
    for key in [keys[0], keys[-1], *random.Random(1).sample(keys, 1000)]:
        entry = find(key)
        assert {find(place_key(name)).place for name in entry.names} == {entry.place}
        assert find(f"{key}qq") is None
