"""This passes, but a built-in hash table does the work, and the statement asks you to write that
part.
If the pairs were spread over many short lists, which one would a key belong in?
"""


class MyHashMap:
    def __init__(self) -> None:
        self.values: dict[int, int] = {}

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        return self.values.get(key, -1)

    def remove(self, key: int) -> None:
        self.values.pop(key, None)
