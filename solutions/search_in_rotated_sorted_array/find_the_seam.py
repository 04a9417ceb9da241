"""Find the pivot, then binary search

A rotated list is two sorted runs, and plain binary search works on either once you
know where they meet. The moved items are exactly those smaller than nums[0], and they
all come last. So a first binary search finds seam, the index of the first such item,
or the length of the list if nothing moved.

The same test says which run can hold target: the moved one if target is below
nums[0], and otherwise the front one. A second binary search looks there.

    30  45  60 | -8  10  25     seam = 3
                                10 is below 30: search from 3 on

Time O(log n), for n items: two binary searches.
Space O(1): it keeps a few indices, and copies nothing.
"""

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] < nums[0]:
                high = middle
            else:
                low = middle + 1
        seam = low
        start, end = (seam, len(nums)) if target < nums[0] else (0, seam)
        index = bisect_left(nums, target, start, end)
        return index if index < end and nums[index] == target else -1
