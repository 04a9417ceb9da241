"""Unpack lists on demand

A list need not be opened until it is the next thing to come. Keep what is left on a
stack, with the next item on top. hasNext replaces a list on top with its items,
last first, until an integer is on top or nothing is left. Empty lists vanish on
the way, so its answer is true only if there really is an integer.

Time O(n) in all, for n integers and lists: each is pushed and popped once.
Space O(n): the stack holds the unread items of every open list.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.stack = nestedList[::-1]

    def next(self) -> int:
        self.hasNext()
        value: int = self.stack.pop().getInteger()
        return value

    def hasNext(self) -> bool:
        while self.stack and not self.stack[-1].isInteger():
            self.stack.extend(reversed(self.stack.pop().getList()))
        return bool(self.stack)
