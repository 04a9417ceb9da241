"""Your answers match code that compares a request only with the booking before it.
What could the end of the request run into?
"""

from bisect import bisect_right


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        index = bisect_right(self.bookings, start, key=lambda booking: booking[0])
        if index > 0 and self.bookings[index - 1][1] > start:
            return False
        self.bookings.insert(index, (start, end))
        return True
