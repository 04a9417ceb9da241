"""An interval that is LeetCode's list and NeetCode's object at once."""

from harness.worker.codecs.codec import Codec


class Interval(list[int]):
    def __init__(self, start: int, end: int) -> None:
        super().__init__((start, end))

    start = property(lambda self: self[0], lambda self, value: self.__setitem__(0, value))
    end = property(lambda self: self[1], lambda self, value: self.__setitem__(1, value))
    # An object can be kept in a set, where each one counts.
    __hash__ = object.__hash__  # type: ignore[assignment]


def interval() -> Codec:
    return Codec(lambda pair, context: Interval(*pair), classes={"Interval": Interval})
