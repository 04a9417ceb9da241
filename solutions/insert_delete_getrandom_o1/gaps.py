"""Leave gaps, and tidy up now and then

A dictionary says where each number is, so nothing is searched. Removing a number only
leaves a gap in the list, and getRandom draws again when it hits one, which favours no
number. Once half of the list is gaps it is rebuilt, so a draw needs two tries on average.

Time O(1) on average for each call: a rebuild is paid for by the removals before it.
Space O(n), for n numbers held: the list is never more than half gaps.
"""

import random


class RandomizedSet:
    def __init__(self) -> None:
        self.slots: list[int | None] = []
        self.position: dict[int, int] = {}

    def insert(self, val: int) -> bool:
        if val in self.position:
            return False
        self.position[val] = len(self.slots)
        self.slots.append(val)
        return True

    def remove(self, val: int) -> bool:
        if val not in self.position:
            return False
        self.slots[self.position.pop(val)] = None
        if len(self.slots) > 2 * len(self.position):
            held = list(self.position)
            self.slots = list(held)
            self.position = {value: at for at, value in enumerate(held)}
        return True

    def getRandom(self) -> int:
        while True:
            value = random.choice(self.slots)
            if value is not None:
                return value
