"""A slot for every key

Use the key itself as an index into a list of values, and there is nothing to search. No
real value is negative, so -1 can mark an empty slot, and is also what get must return
for one. It takes a million slots however few keys are in use.

Time O(1) for each call: one index, after O(u) to start, for u possible keys.
Space O(u): a slot for each.
"""


class MyHashMap:
    def __init__(self) -> None:
        self.values = [-1] * (10**6 + 1)

    def put(self, key: int, value: int) -> None:
        self.values[key] = value

    def get(self, key: int) -> int:
        return self.values[key]

    def remove(self, key: int) -> None:
        self.values[key] = -1
