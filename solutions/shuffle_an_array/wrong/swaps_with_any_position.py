"""Your answers match code that swaps each position with any position of the whole list. Three
numbers then have 27 equally likely runs: can six orders share those evenly?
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
            j = random.randrange(len(order))
            order[i], order[j] = order[j], order[i]
        return order
