"""Your answers match code that loses the negative numbers.
From which value do you start reading your counts?
"""

from collections import Counter


class Solution:
    def sortArray(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)
        return [value for value in range(max(nums) + 1) for _ in range(counts[value])]
