"""Your answers match code that turns over the numbers above the one that popMax takes.
Which of them was lifted off last?
"""


class MaxStack:
    def __init__(self) -> None:
        self.pile: list[tuple[int, int]] = []

    def push(self, x: int) -> None:
        self.pile.append((x, max(x, self.peekMax()) if self.pile else x))

    def pop(self) -> int:
        return self.pile.pop()[0]

    def top(self) -> int:
        return self.pile[-1][0]

    def peekMax(self) -> int:
        return self.pile[-1][1]

    def popMax(self) -> int:
        largest, lifted = self.peekMax(), []
        while self.top() != largest:
            lifted.append(self.pop())
        self.pop()
        for x in lifted:
            self.push(x)
        return largest
