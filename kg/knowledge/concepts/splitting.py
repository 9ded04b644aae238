"""Part a Chinese name from a word that few notes pair it with, if the other notes use the two apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from kg.knowledge.concepts.mentions import Uses
from kg.knowledge.concepts.model import CHINESE, ENGLISH, Concept, Pair, without_copies

_WIDELY_USED = 5
_USERS_TO_A_USER_OF_BOTH = 5
_USERS_ALONE_TO_A_GIVER = 12


def split_apart(concepts: Iterable[Concept], pairs: Mapping[int, Sequence[Pair]], uses: Uses) -> Iterator[Concept]:
    """Brackets after a well-known term often hold an example or a product: 降级（Hystrix）, 编译器（javac）."""
    given: defaultdict[str, list[Pair]] = defaultdict(list)
    for pair in without_copies(pairs):
        given[pair.second.key].append(pair)
    for concept in concepts:
        chinese = tuple(name for name in concept.names if name.form == CHINESE)
        others = tuple(name for name in concept.names if name.form != CHINESE)
        keys = {name.key for name in others}
        links = [pair for name in chinese for pair in given[name.key] if pair.first.key in keys]
        if links and not concept.declared and all(_are_apart(pair, len(links), uses) for pair in links):
            # A word in small letters is no product, and would be a second node for the same thing.
            yield from (Concept(part) for part in (chinese, others) if not (part[0].everyday or part[0].text.islower()))
        else:
            yield concept


def _are_apart(pair: Pair, givers: int, uses: Uses) -> bool:
    if pair.literal or " " in pair.first.text:
        return False
    of_first, of_second = (uses.get(name.key, {}).keys() for name in (pair.first, pair.second))
    # A word that many notes use untranslated is a name in its own right: 浏览器（Chrome）.
    if pair.first.form == ENGLISH and len(of_first - of_second) >= _USERS_ALONE_TO_A_GIVER * givers:
        return True
    # The note that pairs them uses both, and proves nothing.
    users, users_of_both = len(of_first | of_second) - 1, len(of_first & of_second) - 1
    return givers == 1 and users >= _WIDELY_USED and users > _USERS_TO_A_USER_OF_BOTH * users_of_both
