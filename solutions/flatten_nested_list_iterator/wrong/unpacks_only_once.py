"""Your answers match code that opens one list and expects an integer to be next.
What if that list is empty, or starts with another list?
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
        if self.stack and not self.stack[-1].isInteger():
            self.stack.extend(reversed(self.stack.pop().getList()))
        return bool(self.stack)
