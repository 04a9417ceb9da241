"""Bit set

A flag needs only one bit, so pack eight of them into each byte. The flag of a key is
bit key % 8 of byte key // 8. OR sets that bit, and AND with its opposite clears it. A
million flags then take 125 kB, but the space still depends on the range of the keys.

Time O(1) for each call: one byte is read or changed.
Space O(u), for u possible keys: one bit for each.
"""


class MyHashSet:
    def __init__(self) -> None:
        self.bits = bytearray(10**6 // 8 + 1)

    def add(self, key: int) -> None:
        self.bits[key // 8] |= 1 << key % 8

    def remove(self, key: int) -> None:
        self.bits[key // 8] &= ~(1 << key % 8)

    def contains(self, key: int) -> bool:
        return bool(self.bits[key // 8] & 1 << key % 8)
