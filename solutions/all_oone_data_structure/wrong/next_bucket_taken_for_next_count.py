"""Your answers match code that moves a key up into the next bucket, whatever count that has.
What if the counts are 1 and 5?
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
        key, _ = self.keys.popitem()
        self.keys[key] = None
        return key


class AllOne:
    def __init__(self) -> None:
        self.head = Bucket(0)  # holds no keys, and closes the ring
        self.bucket_of: dict[str, Bucket] = {}

    def inc(self, key: str) -> None:
        here = self.bucket_of.get(key, self.head)
        if here.next is self.head or (here is self.head and here.next.count != 1):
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
