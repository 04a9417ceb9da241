"""Your answers match code that cannot tell apart keys with the same remainder.
After add(1), what does your table say about 1001?
"""


class MyHashSet:
    def __init__(self) -> None:
        self.present = [False] * 1000

    def add(self, key: int) -> None:
        self.present[key % 1000] = True

    def remove(self, key: int) -> None:
        self.present[key % 1000] = False

    def contains(self, key: int) -> bool:
        return self.present[key % 1000]
