"""Your answers match code that stores a booking even when it refuses it.
Should a refused request stand in the way of a later one?
"""


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        is_free = not any(start < last and first < end for first, last in self.bookings)
        self.bookings.append((start, end))
        return is_free
