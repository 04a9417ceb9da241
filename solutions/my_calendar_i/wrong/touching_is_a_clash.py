"""Your answers match code that refuses a booking which starts just as another ends.
Does a booking include the moment at its end?
"""


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        if any(start <= last and first <= end for first, last in self.bookings):
            return False
        self.bookings.append((start, end))
        return True
