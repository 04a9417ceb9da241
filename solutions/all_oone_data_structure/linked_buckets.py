"""A linked list of buckets

A heap can move a key any distance, but a count changes only by 1. So group the keys by
count, and link the groups in order. A key moves to the bucket next door, which is made
if it is missing. Empty buckets are unlinked, so the extremes are always at the two ends.

    head <-> 1: {fig, oak} <-> 2: {plum} <-> 7: {elm} <-> head

Time O(1) on average for each call: a lookup, and a few links.
Space O(n), for n keys held: each is in one bucket, and no bucket is empty.
"""


class Bucket:
    def __init__(self, count: int) -> None:
        self.count = count
        self.keys: dict[str, None] = {}
        self.prev = self.next = self

    def add_after(self, count: int) -> None:
        new = Bucket(count)
        new.prev, new.next = self, self.next
        new.prev.next = new.next.prev = new

    def remove(self, key: str) -> None:
        del self.keys[key]
        if not self.keys:
            self.prev.next, self.next.prev = self.next, self.prev

    def any_key(self) -> str:
        if not self.keys:
            return ""
        key, _ = self.keys.popitem()  # iter() would rescan deleted entries
        self.keys[key] = None
        return key


class AllOne:
    def __init__(self) -> None:
        self.head = Bucket(0)  # holds no keys, and closes the ring
        self.bucket_of: dict[str, Bucket] = {}

    def inc(self, key: str) -> None:
        here = self.bucket_of.get(key, self.head)
        if here.next.count != here.count + 1:
            here.add_after(here.count + 1)
        here.next.keys[key] = None
        self.bucket_of[key] = here.next
        if here is not self.head:
            here.remove(key)

    def dec(self, key: str) -> None:
        here = self.bucket_of.pop(key)
        if here.count > 1:
            if here.prev.count != here.count - 1:
                here.prev.add_after(here.count - 1)
            here.prev.keys[key] = None
            self.bucket_of[key] = here.prev
        here.remove(key)

    def getMaxKey(self) -> str:
        return self.head.prev.any_key()

    def getMinKey(self) -> str:
        return self.head.next.any_key()
