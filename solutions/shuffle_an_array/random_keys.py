"""Sort by random keys

Give each number a random key, and sort by the keys. No number is treated differently
from any other, so no order can be likelier than another. Ties would favour the original
order, but two random floats are almost never equal.

Time O(n log n) for each shuffle, for n numbers: one sort.
Space O(n): the original and the keys.
"""

import random


class Solution:
    def __init__(self, nums: list[int]) -> None:
        self.original = list(nums)

    def reset(self) -> list[int]:
        return list(self.original)

    def shuffle(self) -> list[int]:
        return sorted(self.original, key=lambda _: random.random())
