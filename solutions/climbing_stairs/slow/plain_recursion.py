"""It counts the sequences one at a time, and there are up to 1.8 billion."""


class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
