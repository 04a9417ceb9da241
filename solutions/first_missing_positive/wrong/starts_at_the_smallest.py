"""Your answers match code that looks for a gap only above the smallest positive item.
What is the first positive number that [40, 6] lacks?
"""


class Solution:
    def firstMissingPositive(self, nums: list[int]) -> int:
        present = set(nums)
        wanted = min((value for value in nums if value > 0), default=1)
        while wanted in present:
            wanted += 1
        return wanted
