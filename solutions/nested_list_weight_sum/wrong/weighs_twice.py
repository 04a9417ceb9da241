"""Your answers match code that multiplies an inner list's total by a depth as well.
Have the integers in that total not been weighed already?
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
                    total += weigh(item.getList(), depth + 1) * depth
            return total

        return weigh(nestedList, 1)
