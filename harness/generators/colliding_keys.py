"""Keys that share a bucket in the hash tables that people write."""

from harness.shapes.dice import Dice
from harness.shapes.numbers import Int

# Favourite numbers of buckets. The last is a multiple of every number up to 16.
TABLE_SIZES = (1000, 1024, 10_000, 2**16, 100_000, 769, 997, 1009, 2069, 10_007, 720_720)


def key_pool(dice: Dice, count: int, key: Int) -> list[int]:
    """Returns up to `count` keys: neighbours, or a whole number of table sizes apart."""
    stride = dice.choice((1, 1, 1, 1000, 1000, 10_000, *TABLE_SIZES))
    offsets = range(0, key.high - key.low + 1, stride)[:count]
    room = key.high - offsets[-1]
    first = dice.choice((key.low, room, dice.randint(key.low, room)))
    return [first + offset for offset in offsets]


def strided_keys(dice: Dice, count: int, key: Int) -> list[int]:
    """Returns up to `count` keys, shuffled, that all fall into one of 1,000 buckets."""
    return dice.shuffled(list(range(key.high, key.low - 1, -1000)[:count]))
