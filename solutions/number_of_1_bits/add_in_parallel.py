"""Parallel bit count

Treat n as 32 tiny counters, each one bit wide and holding its own number of ones.
Add the counters in neighbouring pairs, which gives 16 counters of 2 bits, then 8 of
4 bits, and so on until one holds the total. A single addition deals with all the
pairs, where a loop would take them in turn. The mask picks the right-hand counter
of each pair, and the shift lines up the left-hand one with it. Each sum fits its
wider counter, so none spills into the next.

    8 bits   1 1 0 1 0 0 1 0
    pairs     2   1   0   1
    fours       3       1
    total           4

Time O(log w), for a width of w = 32 bits: each of five rounds halves the counters.
Space O(1): all the counters live in n.
"""


class Solution:
    def hammingWeight(self, n: int) -> int:
        n = (n & 0x55555555) + ((n >> 1) & 0x55555555)
        n = (n & 0x33333333) + ((n >> 2) & 0x33333333)
        n = (n & 0x0F0F0F0F) + ((n >> 4) & 0x0F0F0F0F)
        n = (n & 0x00FF00FF) + ((n >> 8) & 0x00FF00FF)
        return (n & 0x0000FFFF) + (n >> 16)
