"""Your answers match code that gives an item of 0 only one sign. How many choices of
signs does [0] have?
"""

from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = {0: 1}
        for value in filter(None, nums):
            after: defaultdict[int, int] = defaultdict(int)
            for total, count in ways.items():
                after[total + value] += count
                after[total - value] += count
            ways = after
        return ways.get(target, 0)
