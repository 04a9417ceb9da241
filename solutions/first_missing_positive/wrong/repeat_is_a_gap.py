"""Your answers match code that takes a repeated value for a gap.
In sorted order, must the fourth positive item of [1, 2, 2, 3] be 4?
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        positives = sorted(value for value in nums if value > 0)
        for wanted, value in enumerate(positives, 1):
            if value != wanted:
                return wanted
        return len(positives) + 1
