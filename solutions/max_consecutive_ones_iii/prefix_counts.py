"""Search the running counts

Let zeros[i] be the number of zeros among the first i items. The stretch from start up
to just before end then holds zeros[end] - zeros[start] of them. These counts never
fall, so for each end a binary search finds the earliest start that keeps the
difference within k, with no walk.

Time O(n log n), for n items: one search for each end.
Space O(n): for the counts.
"""

from bisect import bisect_left
from itertools import accumulate


class Solution:
    def longestOnes(self, nums: list[int], k: int) -> int:
        zeros = list(accumulate((1 - value for value in nums), initial=0))
        best = 0
        for end, count in enumerate(zeros):
            start = bisect_left(zeros, count - k)
            best = max(best, end - start)
        return best
