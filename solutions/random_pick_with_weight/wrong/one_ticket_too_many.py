"""Your answers match code that gives the first player one ticket too many. How many different
numbers can your random call give, and how many tickets are there?
"""

import random
from bisect import bisect_left
from itertools import accumulate


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.totals = list(accumulate(w))

    def pickIndex(self) -> int:
        ticket = random.randint(0, self.totals[-1])
        return bisect_left(self.totals, ticket)
