"""Your answers match code that returns the largest value.
When you take the maximum, are you comparing values or their counts?
"""


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts: dict[int, int] = {}
        for value in nums:
            counts[value] = counts.get(value, 0) + 1
        return max(counts)
