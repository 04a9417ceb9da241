"""Bottom-up counts by total

Keep, for each running total, the number of choices of signs that give it. An item
passes each count on to two totals, one for each sign. Only the counts for the latest
item are needed, where a memo keeps them all. A dictionary takes negative totals with no
offset.

    total     -3  -2  -1   0   1   2   3
    item 1             1       1
    item 1         1       2       1
    item 1     1       3       3       1

Time O(n · s), for n items that add up to s: each item meets at most 2s + 1 totals.
Space O(s): two dictionaries of counts.
"""

from collections import defaultdict


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        ways = {0: 1}
        for value in nums:
            after: defaultdict[int, int] = defaultdict(int)
            for total, count in ways.items():
                after[total + value] += count
                after[total - value] += count
            ways = after
        return ways.get(target, 0)
