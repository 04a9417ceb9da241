"""Sort, then close in: a sum that is too small rules out the smallest item.

It is the indices that get sorted, since they are the answer.

Time O(n log n), space O(n).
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
