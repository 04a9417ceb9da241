"""Take the smaller answer of two halves. A half in order answers at once.

Only one half can hold the step down, so only one goes on splitting.

Time O(log n), space O(log n).
"""


class Solution:
    def findMin(self, nums: list[int]) -> int:
        def smallest(first: int, last: int) -> int:
            if nums[first] <= nums[last]:
                return nums[first]
            middle = (first + last) // 2
            return min(smallest(first, middle), smallest(middle + 1, last))

        return smallest(0, len(nums) - 1)
