"""Your answers match code that tests only whether the two ends of a request are free.
Can something in between be taken all the same?
"""


class MyCalendar:
    def __init__(self) -> None:
        self.bookings: list[tuple[int, int]] = []

    def book(self, start: int, end: int) -> bool:
        if any(first <= start < last or first < end <= last for first, last in self.bookings):
            return False
        self.bookings.append((start, end))
        return True
