"""Monotonic stack

A day inside today's span can never end a later span: any price that gets past today
gets past it too. So such days need only be counted, not kept. Keep a stack of (price,
span). Today pops each entry that is no higher and takes over its span. What is left on
top is the nearest higher price.

    price    stack, as price:span
     50      50:2
     30      50:2  30:1
     40      50:2  40:2
     45      50:2  45:3
     55      55:6                1 + 3 + 2

Time O(1) for each call, on average over all calls: each day is pushed once and popped
at most once.
Space O(n), for n days: if prices only fall, nothing is popped.
"""


class StockSpanner:
    def __init__(self) -> None:
        self.stack: list[tuple[int, int]] = []  # (price, span), prices falling

    def next(self, price: int) -> int:
        span = 1
        while self.stack and self.stack[-1][0] <= price:
            span += self.stack.pop()[1]
        self.stack.append((price, span))
        return span
