"""Sorting and two pointers

Put the items in order, and add the smallest to the largest. If the sum is too small,
the smallest item falls short even with its best partner, so drop it. If the sum is too
large, drop the largest for the same reason. Each step rules out an item, where the
brute force rules out one pair, and the answer always stays between low and high.

The answer is made of the original positions. So order holds the indices, sorted by
their values, and nums is left as it is.

Time O(n log n), for n items: the sort costs more than the sweep after it.
Space O(n): for the sorted indices.
"""


class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        order = sorted(range(len(nums)), key=lambda index: nums[index])
        low, high = 0, len(nums) - 1
        while (total := nums[order[low]] + nums[order[high]]) != target:
            if total < target:
                low += 1
            else:
                high -= 1
        return [order[low], order[high]]
