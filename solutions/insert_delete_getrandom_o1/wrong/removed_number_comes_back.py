"""Your answers match code that still believes a number is there after removing it from the end
of the list. What do your steps do when the number to move is the one to remove?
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
        hole, last = self.position.pop(val), self.values[-1]
        self.values[hole] = last
        self.position[last] = hole
        self.values.pop()
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
