"""A linked pile and a heap

A doubly linked list can lose a node from its middle at once, so the pile need hold no
dead entries. A heap of the same nodes finds the largest, and among equals the latest.
Only the heap is lazy: a node that has left the pile is marked, and dropped when it comes
to the front. The pile is a ring through one spare node, so its ends are no special case.

Time O(log n), for each of n calls on average: a node joins and leaves the heap once, and
pop and top always take O(1).
Space O(n): a node for each push.
"""

import heapq


class Link:
    def __init__(self, value: int) -> None:
        self.value, self.is_gone = value, False
        self.below = self.above = self

    def unlink(self) -> int:
        self.below.above, self.above.below = self.above, self.below
        self.is_gone = True
        return self.value


class MaxStack:
    def __init__(self) -> None:
        self.end = Link(0)
        self.heap: list[tuple[int, int, Link]] = []
        self.serial = 0

    def push(self, x: int) -> None:
        link = Link(x)
        link.below, link.above = self.end.below, self.end
        link.below.above = link.above.below = link
        self.serial += 1
        heapq.heappush(self.heap, (-x, -self.serial, link))

    def pop(self) -> int:
        return self.end.below.unlink()

    def top(self) -> int:
        return self.end.below.value

    def peekMax(self) -> int:
        return self.largest().value

    def popMax(self) -> int:
        return self.largest().unlink()

    def largest(self) -> Link:
        while self.heap[0][2].is_gone:
            heapq.heappop(self.heap)
        return self.heap[0][2]
