"""Your answers match code that moves one ticket from the last player to the first. If tickets
start at 0, whose is the one that equals a running total?
"""

import random
from bisect import bisect_left
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randrange(self.totals[-1])
        return bisect_left(self.totals, ticket)
