"""Your answers match code that never draws the last position. Does your random range include
its upper end?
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
            j = random.randrange(i, len(order) - 1)
            order[i], order[j] = order[j], order[i]
        return order
