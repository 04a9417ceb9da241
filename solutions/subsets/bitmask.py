"""Count to 2ⁿ: the bits of each number say which items a subset holds.

Time O(2ⁿ · n), space O(1) besides the answer.
"""


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [
            [value for index, value in enumerate(nums) if mask >> index & 1]
            for mask in range(1 << len(nums))
        ]
