"""Your answers match code that keeps one value for all keys with the same remainder.
After put(1, 4) and put(1001, 5), where is the 4?
"""


class MyHashMap:
    def __init__(self) -> None:
        self.values = [-1] * 1000

    def put(self, key: int, value: int) -> None:
        self.values[key % 1000] = value

    def get(self, key: int) -> int:
        return self.values[key % 1000]

    def remove(self, key: int) -> None:
        self.values[key % 1000] = -1
