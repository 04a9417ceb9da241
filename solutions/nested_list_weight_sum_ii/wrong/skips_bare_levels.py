"""Your answers match code that counts only the depths at which there is an integer.
In [4,[[1]]], what is the weight of the 4?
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
            if any(item.isInteger() for item in level):
                total += seen
            level = below
        return total
