"""Reorder on every push

Keep one stack in leaving order, with the oldest number on top, so that pop and peek are
direct. A new number belongs at the bottom. Move everything to a spare stack, put the
number in, and move everything back. Reversing twice restores the order, but every push
moves the whole line.

Time O(n) for push, with n numbers in the line: each moves twice. The other calls take
O(1).
Space O(n): the numbers themselves.
"""


class MyQueue:
    def __init__(self) -> None:
        self.stack: list[int] = []  # the oldest on top

    def push(self, x: int) -> None:
        spare = []
        while self.stack:
            spare.append(self.stack.pop())
        self.stack.append(x)
        while spare:
            self.stack.append(spare.pop())

    def pop(self) -> int:
        return self.stack.pop()

    def peek(self) -> int:
        return self.stack[-1]

    def empty(self) -> bool:
        return not self.stack
