"""Your answers match code that takes the depth from the last inner list alone.
What if an earlier one goes deeper?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class Solution:
    def depthSumInverse(self, nestedList: list[NestedInteger]) -> int:
        def depth_of(items: list[NestedInteger]) -> int:
            inner = [item.getList() for item in items if not item.isInteger()]
            return 1 + (depth_of(inner[-1]) if inner else 0)

        def weigh(items: list[NestedInteger], weight: int) -> int:
            total = 0
            for item in items:
                if item.isInteger():
                    total += item.getInteger() * weight
                else:
                    total += weigh(item.getList(), weight - 1)
            return total

        return weigh(nestedList, depth_of(nestedList))
