"""Your answers match code that halves the list as though it had never been rotated.
In [8, 8, 12, 3, 5, 8], on which side of 12 is the smaller number 5?
"""

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        index = bisect_left(nums, target)
        return index < len(nums) and nums[index] == target
