"""XOR the items with 0 to n. Each number that is present cancels itself.

Time O(n), space O(1).
"""


class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        unpaired = len(nums)
        for index, value in enumerate(nums):
            unpaired ^= index ^ value
        return unpaired
