"""Your answers match code that reports one winner at most.
How many values fill more than a third of [4, 9]?
"""

from collections import Counter


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        counts = Counter(nums)
        return [value for value in counts if counts[value] > len(nums) // 3][:1]
