"""A doubly linked list for each count

The same lines, for an interviewer who rules out OrderedDict. Each is a ring of
entries around a dummy, whose next is the oldest and whose prev is the newest.
A dictionary leads from a key to its entry, which can unhook itself and join
the back of the ring for the next count. A ring is empty when its dummy points
to itself.

Time O(1) for each call, on average: a few look-ups and links.
Space O(c), for a capacity of c: empty rings are dropped.
"""

from collections import defaultdict


class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value, self.count = key, value, 0
        self.prev = self.next = self


class LFUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity, self.lowest = capacity, 1
        self.entries: dict[int, Entry] = {}
        self.dummies: dict[int, Entry] = defaultdict(Entry)

    def unhook(self, entry: Entry) -> None:
        entry.prev.next, entry.next.prev = entry.next, entry.prev
        dummy = self.dummies[entry.count]
        if dummy.next is dummy:
            del self.dummies[entry.count]
            if self.lowest == entry.count:
                self.lowest += 1

    def join_next_line(self, entry: Entry) -> None:
        entry.count += 1
        dummy = self.dummies[entry.count]
        entry.prev, entry.next = dummy.prev, dummy
        entry.prev.next = dummy.prev = entry

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unhook(entry)
        self.join_next_line(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.entries[key].value = value
            self.get(key)  # counts the use
            return
        if len(self.entries) == self.capacity:
            victim = self.dummies[self.lowest].next
            self.unhook(victim)
            del self.entries[victim.key]
        self.entries[key] = Entry(key, value)
        self.join_next_line(self.entries[key])
        self.lowest = 1
