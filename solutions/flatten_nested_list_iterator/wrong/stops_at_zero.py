"""Your answers match code that stops when it comes to a 0.
How does your code tell the integer 0 from having no integer?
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
        return bool(self.stack and self.stack[-1].getInteger())
