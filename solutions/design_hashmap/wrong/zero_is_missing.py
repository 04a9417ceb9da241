"""Your answers match code that takes a stored 0 for no value.
After put(4, 0), what should get(4) give?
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
                return value or -1
        return -1

    def remove(self, key: int) -> None:
        bucket = self.bucket_of(key)
        bucket[:] = [pair for pair in bucket if pair[0] != key]
