"""Draw from a hat

Copy the numbers into a hat, and take them out at random until it is empty. There are n
choices, then n - 1, and so on, and each order comes from exactly one run of choices. So
each has the chance 1 / n!.

Time O(n^2) for each shuffle, for n numbers: each draw shifts the rest of the hat.
Space O(n): the original and the hat.
"""

import random


class Solution:
    def __init__(self, nums: list[int]) -> None:
        self.original = list(nums)

    def reset(self) -> list[int]:
        return list(self.original)

    def shuffle(self) -> list[int]:
        hat = list(self.original)
        order = []
        while hat:
            order.append(hat.pop(random.randrange(len(hat))))
        return order
