"""Fill the hole with the last number

The order of the list does not matter, so a removal need neither shift the rest nor leave
a gap. Move the last number into the hole, and shorten the list by one. A dictionary of
positions finds the hole, and the list stays packed for a fair choice.

    remove(3)    [8, 3, 5, 6]  ->  [8, 6, 5]

Time O(1) on average for each call: a few lookups, and one change at the list's end.
Space O(n), for n numbers held: each is in the list and in the dictionary.
"""

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.position: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.position:
            return False
        self.position[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.position:
            return False
        hole, last = self.position[val], self.values[-1]
        self.values[hole] = last
        self.position[last] = hole
        self.values.pop()
        del self.position[val]  # only now, since val may be the last
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
