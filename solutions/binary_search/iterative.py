"""Iterative binary search

Keep the range of indices, from low to high, where target can still be. Look at its
middle. If that item is too small, so are all before it, and low moves past it. If it is
too large, high moves before it. No index that could hold target is ever dropped, so an
empty range proves that it is missing. A loop needs no stack of calls.

    -7   1   8  15  22  40     target = 22
     L       M           H     8 is too small
                 L   M   H     found at index 4

Time O(log n), for n items: each step halves the range.
Space O(1): it keeps three indices.
"""


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return -1
