"""Bottom-up table

Let ways[step] be the number of climbs that land on that step. The last stride came
from one step below or from two. Every climb is in exactly one of those groups, so the
two counts add up. Fill the table from the foot, and both are ready when they are
needed: no recursion, and nothing is worked out twice. The foot itself has one way,
which is to stand still.

    step   0  1  2  3  4  5
    ways   1  1  2  3  5  8

Time O(n), for n steps: one addition for each.
Space O(n): the table has a count for each step.
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [1] * (n + 1)
        for step in range(2, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]
