"""At every pop it goes through the whole pile once for each number in it."""


class FreqStack:
    def __init__(self) -> None:
        self.pile: list[int] = []

    def push(self, val: int) -> None:
        self.pile.append(val)

    def pop(self) -> int:
        counts = {value: self.pile.count(value) for value in self.pile}
        most = max(counts.values())
        at = len(self.pile) - 1
        while counts[self.pile[at]] < most:
            at -= 1
        return self.pile.pop(at)
