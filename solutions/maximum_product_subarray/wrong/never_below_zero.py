"""Your answers match code that never answers with less than 0.
Which subarray has that product when the only item is negative?
"""


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, highest, lowest = 0, 1, 1
        for value in nums:
            lowest, _, highest = sorted((value, highest * value, lowest * value))
            best = max(best, highest)
        return best
