"""Prefix sums with a hash map

Keep one running total from the start of the list: a prefix sum. The sum of a stretch is
the total at its end, less the total just before it. So a stretch that ends here adds up
to k exactly when that earlier total is total - k. There is no need to try each start:
seen holds how often each total has come, and one look-up counts them all.

seen starts with one 0, the total of no items, for stretches that begin at index 0. The
current total goes in after the look-up, so that no stretch is empty.

    k = 3    item           3   -2    2    3
             total     0    3    1    3    6
             wanted         0   -2    0    3
             found          1    0    1    2     4 in all

Time O(n), for n items: one look-up and one update for each.
Space O(n): every total may be different.
"""

from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        seen = Counter({0: 1})
        total = count = 0
        for value in nums:
            total += value
            count += seen[total - k]
            seen[total] += 1
        return count
