"""Your answers match code that weighs an integer by how deep its own list goes.
In [[1],[[7]]], should the 1 and the 7 have the same weight?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class Solution:
    def depthSumInverse(self, nestedList: list[NestedInteger]) -> int:
        def depth_of(items: list[NestedInteger]) -> int:
            inner = [item.getList() for item in items if not item.isInteger()]
            return 1 + max(map(depth_of, inner), default=0)

        def weigh(items: list[NestedInteger], weight: int) -> int:
            total = 0
            for item in items:
                if item.isInteger():
                    total += item.getInteger() * weight
                else:
                    total += weigh(item.getList(), depth_of(item.getList()))
            return total

        return weigh(nestedList, depth_of(nestedList))
