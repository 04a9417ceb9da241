"""Your answers match code that still has a key after it was added twice and removed once.
What should the second add do?
"""


class MyHashSet:
    def __init__(self) -> None:
        self.keys: list[int] = []

    def add(self, key: int) -> None:
        self.keys.append(key)

    def remove(self, key: int) -> None:
        if key in self.keys:
            self.keys.remove(key)

    def contains(self, key: int) -> bool:
        return key in self.keys
