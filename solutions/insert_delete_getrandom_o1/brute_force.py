"""A plain list

Keep the numbers in a list. A random position is then a fair choice, and takes one step.
But nothing says where a given number is, so insert and remove must both look through
the whole list.

Time O(n) for each insert or remove, for n numbers held: the list is searched.
Space O(n): the list.
"""

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []

    def insert(self, val: int) -> bool:
        if val in self.values:
            return False
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.values:
            return False
        self.values.remove(val)
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
