"""Open addressing

Use about twice as many slots as there can be keys. A key starts at its remainder, and
steps on until it finds itself or a free slot. This is linear probing. A removed key
must not free its slot, or a search for a key that once stepped over it would stop too
soon. So it stays, with the value -1. With at most 10,000 calls, the table never fills.

    5 slots: put 7, then 12, which finds slot 2 taken

    0: -   1: -   2: 7   3: 12   4: -

Time O(1) for each call on average: half the slots are free, so scattered keys take few
steps.
Space O(n), for up to n keys: two lists of about 2n slots.
"""


class MyHashMap:
    def __init__(self) -> None:
        self.size = 20_011
        self.keys: list[int | None] = [None] * self.size
        self.values = [-1] * self.size

    def slot_of(self, key: int) -> int:
        slot = key % self.size
        while self.keys[slot] not in (key, None):
            slot = (slot + 1) % self.size
        return slot

    def put(self, key: int, value: int) -> None:
        slot = self.slot_of(key)
        self.keys[slot], self.values[slot] = key, value

    def get(self, key: int) -> int:
        return self.values[self.slot_of(key)]

    def remove(self, key: int) -> None:
        self.values[self.slot_of(key)] = -1
