"""Your answers match code that hands out each inner list backwards.
Which of the items that you push comes off first?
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
            self.stack.extend(self.stack.pop().getList())
        return bool(self.stack)
