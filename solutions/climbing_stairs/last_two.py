"""Climb once: a step is reached from one of the two below, so add their ways.

Time O(n), space O(1).
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 0, 1
        for _ in range(n):
            below, here = here, below + here
        return here
