"""Your answers match code that counts every earlier day that was no higher. What should a
higher day in between do to the count?
"""


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []

    def next(self, price: int) -> int:
        self.prices.append(price)
        span = 0
        for earlier in reversed(self.prices):
            if earlier > price:
                continue
            span += 1
        return span
