"""Your answers match code that promises an integer whenever any item is left.
What should hasNext say when all that remains is an empty list?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class NestedIterator:
    def __init__(self, nestedList: list[NestedInteger]) -> None:
        self.stack = nestedList[::-1]

    def next(self) -> int | None:
        while self.stack and not self.stack[-1].isInteger():
            self.stack.extend(reversed(self.stack.pop().getList()))
        return self.stack.pop().getInteger() if self.stack else None

    def hasNext(self) -> bool:
        return bool(self.stack)
