"""Hash map and doubly linked list

Keep the entries in a line from oldest to newest, each linked to both
neighbours, so that it can leave from anywhere. A dictionary leads from a key
straight to its entry. A use unhooks the entry and adds it at the back, which
leaves the one to forget at the front. One dummy closes the line into a ring:
its next is the oldest and its prev the newest, and no link is ever None.

    put 4, put 7     dummy ⇄ 4 ⇄ 7 ⇄ dummy      capacity 2
    get 4            dummy ⇄ 7 ⇄ 4 ⇄ dummy
    put 9            dummy ⇄ 4 ⇄ 9 ⇄ dummy      7 is forgotten

Time O(1) for each call, on average: a look-up and a few links.
Space O(c), for a capacity of c: one entry for each key.
"""


class Entry:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.prev = self.next = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.entries: dict[int, Entry] = {}
        self.dummy = Entry()

    def unhook(self, entry: Entry) -> None:
        entry.prev.next = entry.next
        entry.next.prev = entry.prev

    def add_at_back(self, entry: Entry) -> None:
        entry.prev, entry.next = self.dummy.prev, self.dummy
        entry.prev.next = entry
        self.dummy.prev = entry

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        entry = self.entries[key]
        self.unhook(entry)
        self.add_at_back(entry)
        return entry.value

    def put(self, key: int, value: int) -> None:
        if key in self.entries:
            self.unhook(self.entries[key])
        self.entries[key] = Entry(key, value)
        self.add_at_back(self.entries[key])
        if len(self.entries) > self.capacity:
            oldest = self.dummy.next
            self.unhook(oldest)
            del self.entries[oldest.key]
