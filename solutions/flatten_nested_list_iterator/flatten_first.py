"""Flatten it all at the start

Walk the whole input in the constructor: keep each integer, and recurse into each
list. That meets the integers in the order in which they are written, and empty
lists add nothing. The iterator is then an index into a plain list. It is simple,
but pays for every integer before the first one is asked for.

Time O(n), for n integers and lists: all of it in the constructor.
Space O(n): a copy of every integer.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.values: list[int] = []
        self.index = 0
        self.collect(nestedList)

    def collect(self, items: list[NestedInteger]) -> None:
        for item in items:
            if item.isInteger():
                self.values.append(item.getInteger())
            else:
                self.collect(item.getList())

    def next(self) -> int:
        self.index += 1
        return self.values[self.index - 1]

    def hasNext(self) -> bool:
        return self.index < len(self.values)
