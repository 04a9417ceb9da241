"""Your answers match code that gives the number that would come after the last. What is
the answer when n is 1?
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, rest, bit = x, n, 1
        while rest:
            if not x & bit:
                last |= bit * (rest & 1)
                rest >>= 1
            bit <<= 1
        return last
