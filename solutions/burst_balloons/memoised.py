"""Memoised recursion on ranges

Put a 1 at each end. Let most(left, right) be the most that the balloons strictly
between those two can earn, while both still stand. Choose the one that bursts last. Its
neighbours are then left and right, and until then it keeps its two sides apart, so each
is a smaller problem of the same kind. Choosing the first burst would leave any subset
of the row. Choosing the last leaves only ranges, which are few enough to cache.

Time O(n³), for n balloons: each of about n²/2 ranges tries each of its balloons.
Space O(n²): the cache.
"""

from functools import cache


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]

        @cache
        def most(left: int, right: int) -> int:
            best, walls = 0, row[left] * row[right]
            for last in range(left + 1, right):
                sides = most(left, last) + most(last, right)
                best = max(best, sides + walls * row[last])
            return best

        return most(0, len(row) - 1)
