"""One-pass binary search

A rotated list rises everywhere except at one step down. Cut it at the middle: the
step can be on one side only, so the other side is sorted. The left side is sorted if
nums[low] is not above nums[middle], and otherwise the right side is.

The two end values of a sorted side show whether target can be in it, without reading
the rest. If it can, keep that side. If not, keep the other. Either way, target's
index, if it has one, stays between low and high, and that range is again a sorted
list, perhaps rotated.

    30  45  60  -8  10  25     target = 10
    L        M           H     30..60 is sorted, and excludes 10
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
            if nums[low] <= nums[middle]:
                go_left = nums[low] <= target < nums[middle]
            else:
                go_left = not nums[middle] < target <= nums[high]
            if go_left:
                high = middle - 1
            else:
                low = middle + 1
        return -1
