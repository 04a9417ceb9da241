"""Buckets with chaining

Split the one long list into many short ones. The key modulo the number of buckets picks
a bucket, always the same one, so no other is searched. Keys that collide simply share
it, each beside its own value. Nothing is reserved for keys that never come, and a
removed pair is really gone. A prime number of buckets spreads patterned keys well.

    5 buckets, after put(7, 30), put(40, 1) and put(12, 9)

    0: [(40, 1)]   1: []   2: [(7, 30), (12, 9)]   3: []   4: []

Time O(1) for each call on average: n keys in b buckets make about n/b in each, which is
at most 10 here.
Space O(n + b): the pairs and the buckets.
"""

Bucket = list[tuple[int, int]]


class MyHashMap:
    def __init__(self) -> None:
        self.buckets: list[Bucket] = [[] for _ in range(1009)]

    def bucket_of(self, key: int) -> Bucket:
        return self.buckets[key % len(self.buckets)]

    def put(self, key: int, value: int) -> None:
        self.remove(key)
        self.bucket_of(key).append((key, value))

    def get(self, key: int) -> int:
        for stored, value in self.bucket_of(key):
            if stored == key:
                return value
        return -1

    def remove(self, key: int) -> None:
        bucket = self.bucket_of(key)
        bucket[:] = [pair for pair in bucket if pair[0] != key]
