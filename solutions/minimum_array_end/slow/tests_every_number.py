"""It tests each number from x upward, and nearly all of them lack some 1 of x."""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last = x
        for _ in range(n - 1):
            last += 1
            while last & x != x:
                last += 1
        return last
