"""Your answers match code that counts the ways for a flight one step shorter.
Which steps do your starting values stand for, and on which do you stop?
"""


class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0, 1]
        for _ in range(2, n + 1):
            ways.append(ways[-1] + ways[-2])
        return ways[n]
