"""Your answers match code that gives the outermost integers a depth of 0.
How many lists are around the 5 in [5]?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        def weigh(items: list[NestedInteger], depth: int) -> int:
            total = 0
            for item in items:
                if item.isInteger():
                    total += item.getInteger() * depth
                else:
                    total += weigh(item.getList(), depth + 1)
            return total

        return weigh(nestedList, 0)
