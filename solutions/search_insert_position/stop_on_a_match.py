"""Classic binary search

Search for target by halving the range from low to high. low only ever moves past items
that are too small, and high only past items that are too large. So if target is
missing, the two cross exactly at the gap where it belongs: high ends on the last
smaller item, and low just after it.

Time O(log n), for n items: each step halves the range.
Space O(1): it keeps three indices.
"""


class Solution:
    def searchInsert(self, nums: list[int], target: int) -> int:
        low, high = 0, len(nums) - 1
        while low <= high:
            middle = (low + high) // 2
            if nums[middle] == target:
                return middle
            if nums[middle] < target:
                low = middle + 1
            else:
                high = middle - 1
        return low
