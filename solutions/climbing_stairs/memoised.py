"""Memoised recursion

Let ways(steps) be the number of climbs of a flight that long. The first stride is one
step or two, so it is ways(steps - 1) + ways(steps - 2). A flight of one step or none
has a single climb. Plain recursion works out the same flight again and again: 1+2 and
2+1 leave the same steps to go. The count depends only on what is left, so the cache
can keep each one and answer every repeat at once.

Time O(n), for n steps: each flight is worked out once, with one addition.
Space O(n): the cache and the call stack each grow to about n.
"""

from functools import cache


class Solution:
    def climbStairs(self, n: int) -> int:
        @cache
        def ways(steps: int) -> int:
            return 1 if steps <= 1 else ways(steps - 1) + ways(steps - 2)

        return ways(n)
