"""Prefix sums and a monotonic deque

Write the list twice, and every stretch of the ring is a straight one of at most n
items. Its sum is a prefix sum less an earlier one, so for each end you want the lowest
of the n prefix sums before it.

A deque holds the starts that could still be that lowest, with their sums rising. A
start goes when it is too far back, or when a later one is at least as low.

Time O(n), for n items: each start enters and leaves the deque once.
Space O(n): the prefix sums and the deque.
"""

from collections import deque
from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        sums = [0, *accumulate(nums + nums)]
        starts = deque([0])
        best = nums[0]
        for end in range(1, len(sums)):
            if end - starts[0] > len(nums):
                starts.popleft()
            best = max(best, sums[end] - sums[starts[0]])
            while starts and sums[starts[-1]] >= sums[end]:
                starts.pop()
            starts.append(end)
        return best
