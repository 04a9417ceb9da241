"""Top-down dynamic programming

best(start, parts) is the lowest cost of cutting the items from start on into that many
parts. Try each end for the first part. The cost is the larger of its sum and the best
for the rest, which does not depend on earlier cuts and so is remembered. totals[i] is
the sum of the first i items. Once the first part alone costs as much as the best found,
a longer one cannot help.

Time O(k * n²), for n items in k parts: k * n results, each from up to n cuts.
Space O(k * n): for the remembered results.
"""

from functools import cache
from itertools import accumulate


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        totals = [0, *accumulate(nums)]

        @cache
        def best(start: int, parts: int) -> int:
            lowest = totals[-1] - totals[start]
            if parts == 1:
                return lowest
            for end in range(start + 1, len(nums) - parts + 2):
                first = totals[end] - totals[start]
                if first >= lowest:
                    break
                lowest = min(lowest, max(first, best(end, parts - 1)))
            return lowest

        return best(0, k)
