"""Sort and measure the runs

Sorting puts equal values side by side, so no scan is needed to count them. A value has
more than third copies exactly when some item still equals the one that is third places
further on, where third is the length divided by 3 and rounded down.

Time O(n log n), for n items: the sort.
Space O(n): Python's sort needs it.
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        nums.sort()
        third = len(nums) // 3
        winners = set()
        for i in range(len(nums) - third):
            if nums[i] == nums[i + third]:
                winners.add(nums[i])
        return list(winners)
