"""Your answers match code that ends its table just before the highest key.
What is the last index of a list of a million slots?
"""


class MyHashMap:
    def __init__(self) -> None:
        self.values = [-1] * 10**6

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        return self.values[key]

    def remove(self, key: int) -> None:
        self.values[key] = -1
