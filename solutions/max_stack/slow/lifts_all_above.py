"""Each popMax lifts off every number above the largest, and puts them all back."""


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
        for x in reversed(lifted):
            self.push(x)
        return largest
