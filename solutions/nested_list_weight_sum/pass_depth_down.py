"""Pass the depth down

An inner list is the same problem again, one deeper. So let a function take a list
and its depth. An integer adds its value times that depth, and a list adds whatever
the call for it returns. Each call has a depth of its own, so nothing needs undoing
on the way back, and only the lists around the current item are open at once.

Time O(n), for n integers and lists: each is looked at once.
Space O(d), for depth d: one call for each open list.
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

        return weigh(nestedList, 1)
