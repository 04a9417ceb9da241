"""Sort and measure the runs

Sorting puts equal values side by side, so no scan is needed to count them. Take n // 3,
for n items, as a distance. A value fills more than a third of the list exactly when one of
its copies has another that far ahead, since everything between them is a copy too.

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
