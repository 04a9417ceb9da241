"""Your answers match code that has no slot for the key 1,000,000.
How many keys are there from 0 to 1,000,000?
"""


class MyHashSet:
    def __init__(self) -> None:
        self.present = [False] * 10**6

    def add(self, key: int) -> None:
        self.present[key] = True

    def remove(self, key: int) -> None:
        self.present[key] = False

    def contains(self, key: int) -> bool:
        return self.present[key]
