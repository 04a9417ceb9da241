"""One list

Keep the pile in a list, with its top at the end. That makes push, pop and top trivial.
For the largest number, read the whole list. popMax looks for it from the top down, so
that it meets the right one of several equals first, and closes the gap.

Time O(n), for each peekMax or popMax after n calls: the whole pile is read.
Space O(n): the pile.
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
        depth = self.pile[::-1].index(max(self.pile))
        return self.pile.pop(-1 - depth)
