"""Binary search on running totals

The walk adds up the same weights at every pick, so add them up once. Each total is the
number of that player's last ticket. The totals rise, so a binary search finds the first
that is at least the drawn ticket.

    w        2    5          3
    totals   2    7          10
    tickets  1 2  3 4 5 6 7  8 9 10

Time O(log n) for each pick, for n players: one search, after O(n) to build the totals.
Space O(n): the totals.
"""

import random
from bisect import bisect_left
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randint(1, self.totals[-1])
        return bisect_left(self.totals, ticket)
