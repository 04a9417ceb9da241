"""The inputs that are worth changing further: those that made the code do something new."""

from harness.problem.case import Case
from harness.shapes.dice import Dice

# Of the inputs that are picked, this share reached a new branch or a new count of passes.
SHARE_OF_PIONEERS = 0.3


class Corpus:
    def __init__(self, dice: Dice) -> None:
        self._random = dice.random
        self._cases: list[Case] = []
        self._pioneers: list[Case] = []
        self._coverages: set[str] = set()
        self._counts: set[tuple[int, int]] = set()

    def __bool__(self) -> bool:
        return bool(self._cases)

    def offer(self, case: Case, coverage: str, *, keep: bool) -> None:
        """Keeps the case if its coverage is new, as a whole or in one block, or else if told to."""
        if coverage not in self._coverages:
            self._coverages.add(coverage)
            counts = set(enumerate(bytes.fromhex(coverage)))
            if not counts <= self._counts:
                self._counts |= counts
                self._pioneers.append(case)
            keep = True
        if keep:
            self._cases.append(case)

    def reached(self) -> set[int]:
        """Returns the blocks that have run. The solution's come first in a coverage."""
        return {block for block, bits in self._counts if bits}

    def pick(self) -> Case:
        """Returns the shorter of two, since a change counts for more in a short input."""
        cases = self._pioneers if self._random() < SHARE_OF_PIONEERS else self._cases
        one, other = (
            cases[int(self._random() * len(cases))],
            cases[int(self._random() * len(cases))],
        )
        return one if len(one.text) <= len(other.text) else other
