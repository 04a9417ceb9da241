"""A search tree of bookings

Bookings that do not overlap have a clear order, so they fit in a binary search
tree. A request that lies wholly before a node cannot clash with anything after it,
and goes left. One that lies wholly after goes right, and any other clashes. Reaching
a gap shows that the time is free. Nothing balances the tree, so bookings that arrive
in order make it one long branch.

Time O(h) a call, for height h: about log n for n bookings at random, and n at worst.
Space O(n): a node for each booking.
"""

from dataclasses import dataclass


@dataclass
class Booking:
    start: int
    end: int
    earlier: "Booking | None" = None
    later: "Booking | None" = None


class MyCalendar:
    def __init__(self) -> None:
        # It ends before any request starts, and saves a test for no root.
        self.root = Booking(-1, 0)

    def book(self, start: int, end: int) -> bool:
        node, new = self.root, Booking(start, end)
        while node is not new:
            if end <= node.start:
                node.earlier = node.earlier or new
                node = node.earlier
            elif start >= node.end:
                node.later = node.later or new
                node = node.later
            else:
                return False
        return True
