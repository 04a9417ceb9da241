"""Brian Kernighan's algorithm

Going digit by digit spends a round on every 0. This goes straight from one 1 to the
next. Subtracting 1 turns the lowest 1 of n into a 0 and the zeros below it into
ones, and leaves the higher digits alone. So n & (n - 1) keeps the higher digits and
clears the rest: it is n without its lowest 1. The number of such steps down to zero
is the number of ones.

    n             101000
    n - 1         100111
    n & (n - 1)   100000

Time O(k), for k ones in n: each round clears one.
Space O(1): it keeps two numbers.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n:
            n &= n - 1
            ones += 1
        return ones
