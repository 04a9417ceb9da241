"""Your answers match code that takes a match at index 0 for no match.
How do you tell that the first search has failed?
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
        return index if index > 0 else search(peak + 1, last, -1)
