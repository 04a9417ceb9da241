"""Count at every pop

Keep the pile as a plain list. To pop, count all the values, and walk down from the top
to the first copy whose value has the highest count. That is the rule as stated. But
each call changes just one count by one, and every count is worked out again.

Time O(n) for pop, with n numbers in the pile: it counts them all. A push takes O(1).
Space O(n): the pile and the counts.
"""

from collections import Counter


class FreqStack:
    def __init__(self) -> None:
        self.pile: list[int] = []

    def push(self, val: int) -> None:
        self.pile.append(val)

    def pop(self) -> int:
        counts = Counter(self.pile)
        most = max(counts.values())
        at = len(self.pile) - 1
        while counts[self.pile[at]] < most:
            at -= 1
        return self.pile.pop(at)
