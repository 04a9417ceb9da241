"""Two stacks, amortised

Moving the numbers back is wasted work. Let new numbers pile up in an inbox, and serve
from an outbox. When the outbox runs out, pour the whole inbox into it, which brings the
oldest to the top. Whatever is in the outbox arrived before anything in the inbox, so
the order is kept.

    call       inbox    outbox    (tops on the right)
    push 4     4
    push 7     4 7
    pop                 7         pour to get 7 4, and take 4
    push 3     3        7

Time O(1) for each call, on average over all calls: each number is poured only once.
Space O(n), for n numbers in the line: each is in one of the stacks.
"""


class MyQueue:
    def __init__(self) -> None:
        self.inbox: list[int] = []  # the newest on top
        self.outbox: list[int] = []  # the oldest on top

    def push(self, x: int) -> None:
        self.inbox.append(x)

    def pop(self) -> int:
        self.peek()  # brings the oldest to the top of the outbox
        return self.outbox.pop()

    def peek(self) -> int:
        if not self.outbox:
            while self.inbox:
                self.outbox.append(self.inbox.pop())
        return self.outbox[-1]

    def empty(self) -> bool:
        return not self.inbox and not self.outbox
