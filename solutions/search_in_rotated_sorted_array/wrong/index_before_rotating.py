"""Your answers match code that gives the target's place in sorted order.
Where did the rotation put that item?
"""

from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        nums.sort()
        index = bisect_left(nums, target)
        return index if index < len(nums) and nums[index] == target else -1
