"""Calls of `put` and `get` on a store of limited capacity."""

from harness.problem.case import Builder
from harness.problem.entries.entry import Args
from harness.shapes.calls import WrittenCall, in_phases
from harness.shapes.dice import Dice
from harness.shapes.numbers import Int


def script(text: str) -> list[WrittenCall]:
    """Reads calls from shorthand: "1=5 1" is put(1, 5) and then get(1)."""
    words = [word.split("=") for word in text.split()]
    return [["put" if len(word) == 2 else "get", *map(int, word)] for word in words]


def cache_calls(key: Int, value: Int) -> Builder:
    """A few more keys than fit, so that they are evicted and come back. All are read at the end."""

    def build(dice: Dice, size: int) -> Args:
        capacity = dice.randint(1, 2 + size // 3)
        count = capacity + dice.choice((1, 1, 2, capacity + 1))
        first = dice.choice((key.low, key.low, key.low + 1, key.high - count + 1))
        keys = list(range(first, first + count))

        def put() -> WrittenCall:
            stored = value.random(dice, size) if dice.chance(0.3) else dice.randint(1, 99)
            return ["put", dice.choice(keys), stored]

        def get() -> WrittenCall:
            return ["get", dice.choice(keys)]

        calls = in_phases(dice, 3 + 4 * size, put, put, get)
        return capacity, calls + [["get", stored_key] for stored_key in dice.shuffled(keys)]

    return build


def crowded_cache(key: Int, value: Int) -> Builder:
    """Fills a capacity of `size`, reads half of it, adds as many new keys, and reads again."""

    def build(dice: Dice, size: int) -> Args:
        keys = dice.distinct(2 * size, key.low, key.high)
        values = dice.ints(2 * size, value.low, value.high)
        puts: list[WrittenCall] = [["put", *pair] for pair in zip(keys, values)]
        early, late = (
            [["get", stored_key] for stored_key in dice.sample(among, size // 2)]
            for among in (keys[:size], keys)
        )
        return size, puts[:size] + early + puts[size:] + late

    return build


def busy_keys(dice: Dice, size: int) -> Args:
    """`size` calls on a small store, in which some keys are used far more than others."""
    keys = dice.choices(range(60), [1 / rank for rank in range(1, 61)], k=size)
    return 20, [
        ["put", key, at] if dice.chance(0.5) else ["get", key] for at, key in enumerate(keys)
    ]
