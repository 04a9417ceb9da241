"""Linear scan

Read the items from the left, and stop at the first that equals target. Going in that
direction gives the lowest index. It ignores the shape of the list, so each call rules
out one item. On a mountain of over 100 items it can break the limit on calls.

Time O(n), for n items: it may read them all.
Space O(1): it keeps one index.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class MountainArray:
        def get(self, index: int) -> int: ...
        def length(self) -> int: ...


class Solution:
    def findInMountainArray(self, target: int, mountainArr: "MountainArray") -> int:
        for index in range(mountainArr.length()):
            if mountainArr.get(index) == target:
                return index
        return -1
