"""Find the depth, then sum

No weight is known until the greatest depth is, so find that first, in a pass of its
own. No list is empty, so the deepest list holds the deepest integer. The outermost
integers have that depth as their weight. A second pass then hands each inner list
a weight that is one less than its own.

Time O(n), for n integers and lists: each is looked at twice.
Space O(n): each open call keeps its inner lists.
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
                    total += weigh(item.getList(), weight - 1)
            return total

        return weigh(nestedList, depth_of(nestedList))
