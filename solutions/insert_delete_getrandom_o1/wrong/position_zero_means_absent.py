"""Your answers match code that takes the number at position 0 to be absent. How do you test
whether a number is there?
"""

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.values: list[int] = []
        self.position: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if self.position.get(val):
            return False
        self.position[val] = len(self.values)
        self.values.append(val)
        return True

    def remove(self, val: int) -> bool:
        if not self.position.get(val):
            return False
        hole, last = self.position[val], self.values[-1]
        self.values[hole] = last
        self.position[last] = hole
        self.values.pop()
        del self.position[val]
        return True

    def getRandom(self) -> int:
        return random.choice(self.values)
