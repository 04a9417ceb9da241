"""Shapes of inputs that a solution can reach only by asking."""

from harness.shapes.lists import List
from harness.shapes.numbers import Int
from harness.shapes.shape import Supplied
from harness.worker.protocol import Descriptor

_IS_BAD_VERSION = """
def isBadVersion(version: int) -> bool: ...
"""
_GUESS = """
def guess(num: int) -> int: ...
"""
_MOUNTAIN_ARRAY = """
class MountainArray:
    def get(self, index: int) -> int: ...
    def length(self) -> int: ...
"""


class BadVersion(Int):
    """The first version for which `isBadVersion` is true."""

    codec = "bad_version"
    passed = False
    supplied = (Supplied("isBadVersion", _IS_BAD_VERSION),)


class PickedNumber(Int):
    """The number that `guess` compares with."""

    codec = "picked_number"
    passed = False
    supplied = (Supplied("guess", _GUESS),)


class Mountain(List):
    """A list that is passed as a `MountainArray`, whose `get` has a budget of calls."""

    codec = "mountain_array"

    def __init__(self, item: Int, min_length: int, max_length: int, *, max_gets: int) -> None:
        super().__init__(item, min_length, max_length)
        self.max_gets = max_gets
        self.annotation = "MountainArray"
        self.supplied = (Supplied("MountainArray", _MOUNTAIN_ARRAY),)

    def descriptor(self) -> Descriptor:
        return [self.codec, self.max_gets]
