"""Your answers match code that counts the ways for a flight one step longer.
Where does your climb start, and can it end above the top?
"""

from functools import cache


class Solution:
    def climbStairs(self, n: int) -> int:
        @cache
        def ways(step: int) -> int:
            return 1 if step >= n else ways(step + 1) + ways(step + 2)

        return ways(0)
