"""Test every booking

Keep the bookings in a list, in no order. Two stretches of time overlap exactly when
each starts before the other ends, which also covers one inside the other. Accept a
request that overlaps none. The waste is in testing bookings that are nowhere near
it.

Time O(n) a call, for n bookings: each is tested.
Space O(n): the bookings.
"""


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        for other_start, other_end in self.bookings:
            if start < other_end and other_start < end:
                return False
        self.bookings.append((start, end))
        return True
