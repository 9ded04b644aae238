import random

import pytest

ESSAY = "\n\n" + "会议讨论了许多问题。" * 60
FOUND = {
    "元旦从成都飞到东京，住了四晚。": ["成都", "东京"],
    "東京は寒い。": ["東京"],
    "四川省成都市下雨了": ["四川省", "成都市"],
    "傍晚在西湖边散步，明天去灵隐寺。": ["西湖", "灵隐寺"],
    "云南大理的风很大": ["云南", "大理"],
    "坐车去Kyoto玩": ["Kyoto"],
    "老北京的胡同": ["北京"],
    "去了大同，又到了平遥。": ["大同", "平遥"],
    "汉堡市的港口": ["汉堡市"],
    "We flew from Xi'an to New\nYork.": ["Xi'an", "New York"],
    "**Lisbon's** trams are yellow.": ["Lisbon"],
    "Rio de Janeiro was hot.": ["Rio de Janeiro"],
    "Two nights in Florence. Florence is small.": ["Florence"],
    "Postcard: Nice, France.": ["Nice", "France"],
    "We took the train to Bath.": ["Bath"],
    "A long walk from Margate to Ramsgate.": ["Margate", "Ramsgate"],
    "Visited Kyoto Station, then Mt. Fuji.": ["Kyoto", "Mt. Fuji"],
    "Back in the US.": ["US"],
    "在广州白云机场等了很久": ["广州"],
    "Day 3: Hoi An to Hue": ["Hoi An", "Hue"],
    "桂林山水很美": ["桂林"],
    "We toured Florence.": ["Florence"],
    "We flew to Austin and I slept.": ["Austin"],
    "Went to Bath by train.": ["Bath"],
    "我在南京读大学": ["南京"],
    "PARIS again": ["Paris"],
    "The UK is wet.": ["UK"],
    "She lives in LA. LA is dry.": ["LA"],
    "China-US talks moved to Geneva.": ["China", "US", "Geneva"],
    "去了北京，大学同学来接我。": ["北京"],
    "维也纳的冬天很冷": ["维也纳"],
    "Lisbon: a wet week, 2019": ["Lisbon"],
    "We took the ferry to Victoria.": ["Victoria"],
    "北京下雪了": ["北京"],
    "荷兰艺术家办了展览": ["荷兰"],
    "兰州黄河的水很急": ["兰州", "黄河"],
    "抵达昆明，再飞往大理。丽江客栈很贵。": ["昆明", "大理", "丽江"],
    "服务器放在新加坡，数据库在东京。": ["新加坡", "东京"],
    "这个算法来自德国": ["德国"],
    "The Python conference was in Prague.": ["Prague"],
    "- [Fiji](https://en.wikipedia.org/wiki/Fiji) - islands": ["Fiji"],
    "在重庆火锅店排队": ["重庆"],
    "去了Lombok": ["Lombok"],
    "和小王杭州玩了三天，跟老陈成都见。": ["杭州", "成都"],
    "行程：成都•重庆・西安，再到云南·大理": ["成都", "重庆", "西安", "云南", "大理"],
    "Porto is lovely ([map](https://example.org/maps/?api=1)).": ["Porto"],
    "- [Lisbon](https://example.org) - three nights": ["Lisbon"],
    "写了代码。从拉萨回来后，在重庆吃完中饭。": ["拉萨", "重庆"],
    "西安城墙很壮观": ["西安"],
    "书名：活着。在去西安的火车上读完。照片名：西湖日落": ["西安", "西湖"],
    "## Kyoto Temples\n\nWe loved Osaka and Tokyo was big.": ["Kyoto", "Osaka", "Tokyo"],
    "Barcelona's problem is the crowds, like the left bank of Paris.": ["Barcelona", "Paris"],
    "意大利面积不大。杭州回来直接回公司。": ["意大利", "杭州"],
}
NOT_FOUND = [
    "See 42 U.S.C. § 1983, and Miranda v. Arizona, 384 U.S. 436 (1966).",
    "用金华火腿和绍兴黄酒炖。",
    "自由度、联合分布、马尔可夫链、拉普拉斯方程、泰勒展开和正定矩阵。",
    "大理石的桌面，任务完成都很快，岸上海鸥很多。",
    "午饭吃了汉堡，汉堡里没有菜。世界大同。还没开封。",
    "读完了《挪威的森林》和《大阪》。",
    "用曼哈顿距离和蒙特卡洛方法，再用中国剩余定理。",
    "法国数学家在北京大学讲课，北京时间八点。",
    "Normal approximation. Delta method. Reading for Laplace, by Wilson. Nice proof.",
    "Use the Manhattan distance, a Las Vegas algorithm and the Jordan normal form.",
    "Jack London met Paris Hilton and read the New York Times.",
    "Lunch with Charlotte, then I visited Charlotte again.",
    "Thanks David, that helps. Tell Us more about the china and the turkey.",
    "Linear Algebra. Springer, Berlin, 1998.",
    "Set the zone to Asia/Shanghai in Tokyo.md or Paris_v2.",
    "`Tokyo` $Paris$ %% Lisbon %% <!-- Rome --> [[Kyoto]] [Osaka](b.md) https://example.org/Berlin",
    "He wore a Panama hat, ate Brazil nuts and watched Casablanca.",
    "海顿属于维也纳古典乐派，提香属于威尼斯画派。",
    "Order an abdominal US. Findings on US: a mass. Blood flows into LA, and the LA widens.",
    "Set the locale to en-US. It is common in ASC-US.",
    "Smith J. Rivers. 2nd ed. Boston: Harbour House; 1999.",
    "Apply the Rome criteria and the Bristol scale.",
    "My sister Victoria came round. We all believe in Victoria.",
    "Victoria laughed. I like visiting Victoria.",
    "It was Victoria's birthday, so I sat near Victoria.",
    "As in Euclid, and in Laplace.",
    "Run `a`, `b` and `c` in Sakura.",
    "TCP 拥塞控制算法有 Tahoe/Reno 两种，Cairo 是一种编程语言。",
    "协议在伦敦升级后改了手续费，巴黎升级合并了两条链。",
    "- [Giza](https://github.com/someone/giza) is fast.\n- [Nile](https://example.org/) - A new kind of store.",
    "Rank the needs by MoSCoW, then apply Otsu's method to the Tower of Hanoi.",
    "看尚硅谷的课，写俄罗斯方块，吃意大利面。",
    "赞助方有泰山投资、敦煌网和南京安元科技有限公司。" + ESSAY,
    "读了杰克·伦敦。The film *Dunkirk* is loud.",
    "She left the University of Oslo for Kansas State University.",
    "早餐是希腊酸奶，下午读京都议定书。",
    "沃尔特·艾萨克森写过章北海和柯里昂。",
    "书名：深圳往右\n\n最喜欢的日剧叫『东京爱情故事』。[**首尔**](https://movie.douban.com/subject/1/)",
    "---\nimdb: tt1\n---\n# Dunkirk\n\nDunkirk is loud.",
    "See Cleveland & McGill (1985), and Lila. New York: Bantam Books.",
    "## Cuba Libre",
    "Let $a$, $b$, $c$, $d$ and $e$ be as Athens defined them.",
]


@pytest.mark.parametrize(("text", "titles"), FOUND.items())
def test_places_as_people_write_them(places, text, titles):
    assert list(places({"a.md": text})) == titles


@pytest.mark.parametrize("text", NOT_FOUND)
def test_words_that_only_look_like_places(places, text):
    assert places({"a.md": text}) == {}


def test_one_place_has_all_its_names_and_the_commonest_as_its_title(places):
    found = places({"a.md": "Tokyo\n\n东京很大。\n回到东京。", "b.md": "東京"})
    assert list(found) == ["东京"]
    assert found["东京"].aliases == ("Tokyo", "東京")
    assert found["东京"].mentions == {"a.md": (1, 3, 4), "b.md": (1,)}


def test_a_title_counts_once(places):
    found = places({"Rain in Porto.md": "Wet.", "b.md": "# Rain in Porto\n", "c.md": "---\ntitle: Porto\n---\nWet."})
    assert found["Porto"].mentions == {"Rain in Porto.md": (1,), "b.md": (1,), "c.md": (1,)}


def test_a_weak_cue_is_enough_among_other_places(places):
    found = places({"a.md": "Rome and Milan, and on to Florence.", "b.md": "I sent it to Florence."})
    assert list(found["Florence"].mentions) == ["a.md"]


@pytest.mark.parametrize("sentence", ["A present from Victoria.", "I ran into Victoria.", "Went to Victoria's flat."])
def test_a_person_stays_one_among_places(places, sentence):
    assert list(places({"a.md": f"Rome and Milan. {sentence}"})) == ["Rome", "Milan"]


def test_a_diary_means_the_place_whatever_else_it_speaks_of(places):
    text = "改了一天代码。Lisbon 很远，舟山海鲜很好。"
    found = places({"diary/a.md": text, "b.md": text})
    assert {title: list(topic.mentions) for title, topic in found.items()} == {
        "Lisbon": ["diary/a.md"],
        "舟山": ["diary/a.md"],
    }


def test_a_name_before_a_noun_counts_once_the_note_names_the_place_but_a_namesake_does_not(places):
    found = places({"a.md": "我住在舟山。\n舟山海鲜很好。" + ESSAY, "b.md": "我住在伦敦。\n伦敦升级改了协议。"})
    assert found["舟山"].mentions == {"a.md": (1, 2)}
    assert found["伦敦"].mentions == {"b.md": (1,)}


@pytest.mark.parametrize(
    ("path", "text", "titles"),
    [
        ("Dunkirk.md", "---\ntype: movie\n---\nSaw it in Lisbon.", ["Lisbon"]),
        ("It.md", "---\ntype: book\n---\nRead it in Italy.", ["Italy"]),
        ("家.md", "---\ntype: book\n---\n到了石家庄。", ["石家庄"]),
        ("Kyoto.md", "---\ntype: book\n---\nThen we flew to Kyoto.", ["Kyoto"]),
        ("Kyoto.md", "---\ndirectory: x\ncategory: book-hotels\n---\nWet.", ["Kyoto"]),
    ],
)
def test_a_note_on_a_work_keeps_its_true_places(places, path, text, titles):
    assert list(places({path: text})) == titles


@pytest.mark.parametrize(("key", "value"), [("type", "film"), ("director", "X"), ("isbn13", "978")])
@pytest.mark.parametrize("form", ["---\n{}: {}\n---", "---\n{}：{}\n---", '+++\n{} = "{}"\n+++', "{}:: {}"])
def test_properties_in_any_syntax_make_a_title_that_of_a_work(places, form, key, value):
    assert list(places({"Casablanca.md": f"{form.format('mood', value)}\nLong."})) == ["Casablanca"]
    assert not places({"Casablanca.md": f"{form.format(key, value)}\nLong."})


@pytest.mark.parametrize(
    ("path", "text", "is_found"),
    [
        ("a.md", "敦煌壁画很多。", False),
        ("a.md", "敦煌壁画很多，门票很贵。", True),
        ("a.md", "#旅行\n\n敦煌壁画很多。", True),
        ("travel/a.md", "敦煌壁画很多。", True),
        ("西北游记.md", "敦煌壁画很多。", True),
        ("a.md", "抵达兰州，再飞往西宁。敦煌壁画很多。", True),
    ],
)
def test_a_name_before_a_noun_counts_in_a_long_note_on_travel(places, path, text, is_found):
    assert ("敦煌" in places({path: text + ESSAY})) == is_found


@pytest.mark.parametrize(
    ("text", "titles"),
    [("北京下雪了", ["北京"]), ("荷兰艺术家办了展览", ["荷兰"]), ("兰州黄河的水很急", ["兰州", "黄河"])],
)
def test_a_verb_a_person_or_a_place_may_follow_a_name_in_a_long_note(places, text, titles):
    assert list(places({"a.md": text + ESSAY})) == titles


def test_an_added_name_counts_in_a_title_and_after_a_surname(places):
    found = places({"a.md": 'The film "Iceland".\n章北海', "kg.yaml": "places:\n  add: [Iceland, 北海]"})
    assert list(found) == ["Iceland", "北海"]


def test_lines_hold_whatever_folding_does_to_lengths(places):
    generator = random.Random(2)
    lines = [
        "".join(generator.choices("ßﬁİ㎞é，😀 ", k=9)) + generator.choice([". Oslo.", "。去杭州。"]) for _ in range(60)
    ]
    found = places({"a.md": "\n".join(lines)})
    for name in ("Oslo", "杭州"):
        assert found[name].mentions["a.md"] == tuple(at for at, line in enumerate(lines, 1) if name in line)
