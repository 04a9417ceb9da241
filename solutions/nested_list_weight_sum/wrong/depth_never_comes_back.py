"""Your answers match code that stays deeper once it has been through an inner list.
In [[1],2], which depth does your code use for the 2?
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
                    depth += 1
                    total += weigh(item.getList(), depth)
            return total

        return weigh(nestedList, 1)
