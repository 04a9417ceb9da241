"""Jump back by earlier spans

Keep each day's span beside its price. If an earlier day's price is no higher than
today's, then nor is any price in its span, so jump over that whole span at once. Carry
on until you land on a higher price or pass the first day. The distance covered is
today's span.

Time O(1) for each call, on average over all calls: a day that is jumped from lies
inside today's span, and is never landed on again.
Space O(n), for n days: a price and a span for each.
"""


class StockSpanner:
    def __init__(self) -> None:
        self.prices: list[int] = []
        self.spans: list[int] = []

    def next(self, price: int) -> int:
        today = len(self.prices)
        day = today - 1
        while day >= 0 and self.prices[day] <= price:
            day -= self.spans[day]
        self.prices.append(price)
        self.spans.append(today - day)
        return today - day
