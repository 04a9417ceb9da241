"""Buckets with chaining

Most possible keys never come, so let many of them share a slot. The key modulo the
number of buckets picks one, and the bucket lists the keys that are really there. A key
always picks the same bucket, so only that short list is searched. A prime number of
buckets keeps patterns such as multiples of 1,000 from piling up.

    5 buckets, after adding 7, 40 and 12

    0: [40]   1: []   2: [7, 12]   3: []   4: []

Time O(1) for each call on average: n keys in b buckets make about n/b in each, which is
at most 10 here.
Space O(n + b): the keys and the buckets.
"""


class MyHashSet:
    def __init__(self) -> None:
        self.buckets: list[list[int]] = [[] for _ in range(1009)]

    def bucket_of(self, key: int) -> list[int]:
        return self.buckets[key % len(self.buckets)]

    def add(self, key: int) -> None:
        if not self.contains(key):
            self.bucket_of(key).append(key)

    def remove(self, key: int) -> None:
        if self.contains(key):
            self.bucket_of(key).remove(key)

    def contains(self, key: int) -> bool:
        return key in self.bucket_of(key)
