"""Your answers match code that looks at only 32 places. If x fills 26 of them with
ones, how many numbers fit in the rest?
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, rest = x, n - 1
        for place in range(32):
            if not x >> place & 1:
                last |= (rest & 1) << place
                rest >>= 1
        return last
