"""Your answers match code that loses other keys when it removes one.
Who else may live in that key's bucket?
"""

Bucket = list[tuple[int, int]]


class MyHashMap:
    def __init__(self) -> None:
        self.buckets: list[Bucket] = [[] for _ in range(1000)]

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
        bucket.clear()
