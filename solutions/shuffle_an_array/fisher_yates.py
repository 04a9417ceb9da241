"""Fisher-Yates shuffle

Draw from a hat, but keep the hat in the same list: it is everything from position i on.
A swap moves the drawn number to position i, and the number that was there stays in the
hat, so nothing is shifted. Each order still comes from exactly one run of choices.

    7 4 | 9 2 5     two are placed, and the next is one of the three after the bar

Time O(n) for each call, for n numbers: one swap for each position.
Space O(n): the original and one copy.
"""

import random


class Solution:
    def __init__(self, nums: list[int]) -> None:
        self.original = list(nums)

    def reset(self) -> list[int]:
        return list(self.original)

    def shuffle(self) -> list[int]:
        order = list(self.original)
        for i in range(len(order)):
            j = random.randrange(i, len(order))
            order[i], order[j] = order[j], order[i]
        return order
