"""Your answers match code that shuffles the very list that reset returns. How many lists do
you really have?
"""

import random


class Solution:
    def __init__(self, nums: list[int]) -> None:
        self.original = list(nums)

    def reset(self) -> list[int]:
        return list(self.original)

    def shuffle(self) -> list[int]:
        order = self.original
        for i in range(len(order)):
            j = random.randrange(i, len(order))
            order[i], order[j] = order[j], order[i]
        return order
