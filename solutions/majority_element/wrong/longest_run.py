"""Your answers match code that picks the value with the longest unbroken run.
Must the copies of the majority stand side by side?
"""

from itertools import groupby


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        runs = [list(run) for _, run in groupby(nums)]
        return max(runs, key=len)[0]
