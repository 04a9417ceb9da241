"""Bottom-up counts by total

Let ways map each running total to the number of choices of signs that give it. Before
any item, there is one way to have 0. An item adds each count to two totals of a new
dictionary: total + value and total - value. After the last item, the answer is the
count for target, or 0 if it has none.

    total                  -3  -2  -1   0   1   2   3
    ways, after one 1               1       1
    after two 1s                1       2       1
    after three 1s          1       3       3       1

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
