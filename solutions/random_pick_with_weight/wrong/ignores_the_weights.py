"""Your answers match code that gives every index the same chance. Where do the weights come
into your choice?
"""

import random


class Solution:
    def __init__(self, w: list[int]) -> None:
        self.count = len(w)

    def pickIndex(self) -> int:
        return random.randrange(self.count)
