"""Your answers match code that counts one day for each price that it discards. How many
days had that price already covered?
"""


class StockSpanner:
    def __init__(self) -> None:
        self.stack: list[tuple[int, int]] = []

    def next(self, price: int) -> int:
        span = 1
        while self.stack and self.stack[-1][0] <= price:
            self.stack.pop()
            span += 1
        self.stack.append((price, span))
        return span
