"""Your answers match code that forgets its total when it meets an inner list.
In [3,[1]], what becomes of the 3?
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
                    total = weigh(item.getList(), depth + 1)
            return total

        return weigh(nestedList, 1)
