"""Your answers match code that always swaps a position with a different one. Can a number ever
stay where it is?
"""

import random


class Solution:
    def __init__(self, nums: list[int]) -> None:
        self.original = list(nums)

    def reset(self) -> list[int]:
        return list(self.original)

    def shuffle(self) -> list[int]:
        order = list(self.original)
        for i in range(len(order) - 1):
            j = random.randrange(i + 1, len(order))
            order[i], order[j] = order[j], order[i]
        return order
