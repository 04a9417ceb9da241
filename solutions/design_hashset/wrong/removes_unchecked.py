"""Your answers match code that fails when it is asked to remove a key that is absent.
What does list.remove do when it finds nothing?
"""


class MyHashSet:
    def __init__(self) -> None:
        self.keys: list[int] = []

    def add(self, key: int) -> None:
        if key not in self.keys:
            self.keys.append(key)

    def remove(self, key: int) -> None:
        self.keys.remove(key)

    def contains(self, key: int) -> bool:
        return key in self.keys
