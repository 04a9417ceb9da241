"""Level by level

All the items at one depth share a weight, so handle them together. Start with
nestedList as the first level. Add each integer of the level times the depth, and
pour the contents of each list into the next level. Stop when a level is empty. No
recursion is needed, however deep the lists go.

Time O(n), for n integers and lists: each is in exactly one level.
Space O(n): one level can hold nearly all of them.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from harness.worker.codecs.nested_integers import NestedInteger


class Solution:
    def depthSum(self, nestedList: list[NestedInteger]) -> int:
        total, depth = 0, 1
        level = nestedList
        while level:
            below: list[NestedInteger] = []
            for item in level:
                if item.isInteger():
                    total += item.getInteger() * depth
                else:
                    below.extend(item.getList())
            level, depth = below, depth + 1
        return total
