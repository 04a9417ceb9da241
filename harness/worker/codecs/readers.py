"""Lists that a solution reads through an object: one item after another, or by any index."""

import operator

from harness.worker.codecs.codec import Codec

PAST_THE_END = 2**31 - 1


class Iterator:
    def __init__(self, nums: list[int]) -> None:
        self._items, self._taken = nums, 0

    def hasNext(self) -> bool:
        return self._taken < len(self._items)

    def next(self) -> int:
        if not self.hasNext():
            raise IndexError("next() was called on an Iterator that has no item left")
        self._taken += 1
        return self._items[self._taken - 1]


class ArrayReader:
    def __init__(self, values: list[int]) -> None:
        self._values = values

    def get(self, index: int) -> int:
        is_inside = 0 <= operator.index(index) < len(self._values)
        return self._values[index] if is_inside else PAST_THE_END


def iterator() -> Codec:
    return Codec(lambda values, context: Iterator(values), classes={"Iterator": Iterator})


def array_reader() -> Codec:
    return Codec(lambda values, context: ArrayReader(values), classes={"ArrayReader": ArrayReader})
