"""Sorted list, two neighbours

Keep the bookings sorted, and find the place of a request by binary search. They do
not overlap, so of those before that place the nearest ends last, and of those after
it the nearest starts first. If the request clears these two, it clears them all.
Inserting shifts the later bookings, but as one quick move of memory.

Time O(log n) to find a clash, for n bookings: one binary search. Inserting is O(n).
Space O(n): the bookings.
"""

from bisect import bisect_left


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        index = bisect_left(self.bookings, (start, end))
        if index > 0 and self.bookings[index - 1][1] > start:
            return False
        if index < len(self.bookings) and self.bookings[index][0] < end:
            return False
        self.bookings.insert(index, (start, end))
        return True
