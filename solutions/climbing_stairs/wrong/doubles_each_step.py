"""Your answers match code that doubles the count at every step.
Which two numbers are you adding, and do both still hold what you expect?
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1
        for _ in range(n - 1):
            below = here
            here = below + here
        return here
