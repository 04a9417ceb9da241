"""Write n - 1 into the zeros of x

The best list is the n smallest numbers that have all the ones of x. They differ only in
the places where x has a 0, and in those places they count up from 0. So there is no
need to step: the last one has n - 1 written there.

Go through the places from the right. Each time x has a 0, give it the next digit of n -
1.

    x = 5        0 1 0 1
    n - 1 = 3    1   1
    answer       1 1 1 1     15

Time O(log n + log x), for n numbers: a step for each digit of n - 1, and for each 1 of
x that is passed.
Space O(1): three numbers.
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last, rest, bit = x, n - 1, 1
        while rest:
            if not x & bit:
                if rest & 1:
                    last |= bit
                rest >>= 1
            bit <<= 1
        return last
