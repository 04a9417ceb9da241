"""Lower bound

Look for the first item that is at least target, as bisect_left does. Everything before
low is too small, and everything from high on is large enough. When they meet, that is
the only place where target can be, so one last comparison settles it. The place may be
just past the end. This form also finds the first of several equal items.

Time O(log n), for n items: each step halves the range.
Space O(1): it keeps three indices.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums)
        while low < high:
            middle = (low + high) // 2
            if nums[middle] >= target:
                high = middle
            else:
                low = middle + 1
        return low if low < len(nums) and nums[low] == target else -1
