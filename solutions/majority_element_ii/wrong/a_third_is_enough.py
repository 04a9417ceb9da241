"""Your answers match code that accepts a value with a third of the length, rounded down.
Is one of three more than a third?
"""

from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)
        return [value for value in counts if counts[value] >= len(nums) // 3]
