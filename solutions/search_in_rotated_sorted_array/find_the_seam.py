"""Find where the moved items begin, then search the run that can hold target.

The moved items are exactly those that are smaller than the first.

Time O(log n), space O(1).
"""

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        seam = bisect_left(nums, True, key=lambda value: value < nums[0])
        start, end = (seam, len(nums)) if target < nums[0] else (0, seam)
        index = bisect_left(nums, target, start, end)
        return index if index < end and nums[index] == target else -1
