"""Walk back each day

Keep all the prices. At each call, start from today and step backwards until a higher
price or the first day stops you. This is the definition of a span, but while prices
rise, every call walks over all the days that the previous call has just counted.

Time O(n) for each call, after n days: it may walk over them all.
Space O(n): every price.
"""


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []

    def next(self, price: int) -> int:
        self.prices.append(price)
        span = 0
        for earlier in reversed(self.prices):
            if earlier > price:
                break
            span += 1
        return span
