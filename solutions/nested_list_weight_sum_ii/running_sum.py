"""Add the running sum at each level

An integer's weight is the number of levels from its own to the last. So go level by
level, keep the sum of all the integers seen so far, and add that sum to the total
once for each level. Each integer is then added once for its own level and once for
each deeper one, and the greatest depth is never needed.

    [5, [2, 3], 4]    level 1: seen 9, total 9
                      level 2: seen 14, total 23

Time O(n), for n integers and lists: each is in exactly one level.
Space O(n): one level can hold nearly all of them.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class Solution:
    def depthSumInverse(self, nestedList: list[NestedInteger]) -> int:
        total = seen = 0
        level = nestedList
        while level:
            below: list[NestedInteger] = []
            for item in level:
                if item.isInteger():
                    seen += item.getInteger()
                else:
                    below.extend(item.getList())
            total += seen
            level = below
        return total
