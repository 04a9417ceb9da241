"""Your answers match code that keeps only one of the counts that arrive at a total. Can
two different totals lead to the same new one?
"""

from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = {0: 1}
        for value in nums:
            after: defaultdict[int, int] = defaultdict(int)
            for total, count in ways.items():
                after[total + value] = count
                after[total - value] = count
            ways = after
        return ways.get(target, 0)
