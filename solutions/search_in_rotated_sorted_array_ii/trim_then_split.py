"""Trim, find the pivot, then search

Repeats mislead only when copies of the first item have ended up at the back too. Trim
those off, which loses no value. Now the moved items are exactly those below nums[0],
and they all come last, so a binary search finds seam, where they start. A second one
looks in whichever sorted run can hold target.

    8  8  12 | 3  5 | 8      seam = 3, and the last 8 is trimmed

Time O(d + log n), for n items of which d are trimmed: one walk and two searches.
Space O(1): it keeps a few indices.
"""

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        end = len(nums)
        while end > 1 and nums[end - 1] == nums[0]:
            end -= 1
        seam = bisect_left(nums, True, 0, end, key=lambda v: v < nums[0])
        low, high = (seam, end) if target < nums[0] else (0, seam)
        index = bisect_left(nums, target, low, high)
        return index < high and nums[index] == target
