"""Subset sum (0/1 knapsack)

If the items with a plus add up to plus, the others add up to sum(nums) - plus. So the
total is target exactly when plus is half of sum(nums) + target, and it is enough to
count the subsets with that sum. There are none if it is not whole, or is out of reach.

Let ways[total] count the subsets of the items so far with that sum. At first ways[0] is
1, and ways[plus] ends as the answer. Each item adds ways[total - value] to ways[total].
Going from high to low reads counts that have not met this item, so it is used once or
not at all: the 0/1 knapsack. An item of 0 doubles every count, as it should.

Time O(n · s), for n items that add up to s: each item visits at most s + 1 sums.
Space O(s): one count for each sum.
"""


class Solution:
    def findTargetSumWays(self, nums: list[int], target: int) -> int:
        plus, odd = divmod(sum(nums) + target, 2)
        if odd or abs(target) > sum(nums):
            return 0
        ways = [1] + [0] * plus
        for value in nums:
            for total in range(plus, value - 1, -1):
                ways[total] += ways[total - value]
        return ways[plus]
