"""Your answers match code that sometimes draws a position just past the end of its list. Which
values can your random call give?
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
        del self.position[val]
        return True

    def getRandom(self) -> int:
        return self.values[random.randint(0, len(self.values))]
