"""Doubling at each power of two

The numbers 4 to 7 are the numbers 0 to 3 with a 1 put in front, so each has one
more 1. The same holds at every power of two, and no number needs taking apart. ones
always holds the counts of all the numbers below some power of two. Append a copy
with 1 added to each count, and it reaches the next power. Stop once n is covered,
and cut off the excess.

    0 to 3   000 001 010 011     0 1 1 2
    4 to 7   100 101 110 111     1 2 2 3

Time O(n), for the numbers up to n: it makes at most about 2n counts.
Space O(n): besides the output, the working list can be twice as long.
"""


class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0]
        while len(ones) <= n:
            ones += [count + 1 for count in ones]
        return ones[: n + 1]
