"""Binary search with prefix sums

The search over capacities stays, but a test no longer adds up the packages one by one.
totals[i] is the weight of the first i packages. If shipped of them have gone, a day can
reach the last total that is at most totals[shipped] + capacity. The totals rise, so a
second binary search finds it. This wins when there are far fewer days than packages.

Time O(n + d log n log s), for n packages, d days and total weight s: a test makes one
search for each day.
Space O(n): for the totals.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate


class Solution:
    def shipWithinDays(self, weights: list[int], days: int) -> int:
        totals = [0, *accumulate(weights)]

        def is_enough(capacity: int) -> bool:
            shipped = 0
            for _ in range(days):
                shipped = bisect_right(totals, totals[shipped] + capacity) - 1
            return shipped == len(weights)

        return bisect_left(range(totals[-1]), True, key=is_enough)
