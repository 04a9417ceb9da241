"""Your answers match code that takes the lowest of several equal maximums. Which of them
should popMax take?
"""


class MaxStack:
    def __init__(self) -> None:
        self.pile: list[int] = []

    def push(self, x: int) -> None:
        self.pile.append(x)

    def pop(self) -> int:
        return self.pile.pop()

    def top(self) -> int:
        return self.pile[-1]

    def peekMax(self) -> int:
        return max(self.pile)

    def popMax(self) -> int:
        return self.pile.pop(self.pile.index(max(self.pile)))
