"""Bottom-up with two variables

The last stride onto a step came from one step below or from two, so its number of
climbs is the sum of theirs. These are the Fibonacci numbers. A table would keep every
count, but only the last two are ever read again. So here is the count for the step
you are on, and below is the count for the one under it. You start at the foot, with
one way to be there and no way to be under it.

    step    0  1  2  3  4
    below   0  1  1  2  3
    here    1  1  2  3  5

Time O(n), for n steps: one addition for each.
Space O(1): it keeps two numbers.
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 0, 1
        for _ in range(n):
            below, here = here, below + here
        return here
