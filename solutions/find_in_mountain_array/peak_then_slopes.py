"""Three binary searches

An item is below the next one on the way up, and above it from the peak on. That test
changes only once, so a binary search finds the peak. Each slope is then a sorted list.
Search the rising one first, as its indices are lower.

Multiplying by sign, which is -1 for the falling slope, turns that slope into a rising
one. So one search serves for both.

    item              2   6  11  15   9   6   1
    below the next?   y   y   y   n   n   n
                                  ^ the peak

Time O(log n), for n items: three searches, with at most 56 calls for 10,000 items.
Space O(1): it keeps a few indices.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    class MountainArray:
        def get(self, index: int) -> int: ...
        def length(self) -> int: ...


class Solution:
    def findInMountainArray(self, target: int, mountainArr: "MountainArray") -> int:
        def search(low: int, high: int, sign: int) -> int:
            while low <= high:
                middle = (low + high) // 2
                value = mountainArr.get(middle)
                if value == target:
                    return middle
                if sign * value < sign * target:
                    low = middle + 1
                else:
                    high = middle - 1
            return -1

        last = mountainArr.length() - 1
        low, high = 0, last
        while low < high:
            middle = (low + high) // 2
            if mountainArr.get(middle) < mountainArr.get(middle + 1):
                low = middle + 1
            else:
                high = middle
        peak = low
        index = search(0, peak, 1)
        return index if index != -1 else search(peak + 1, last, -1)
