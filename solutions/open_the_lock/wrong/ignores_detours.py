"""Your answers match code that adds up each wheel's shorter way round.
What if every direct route runs into a dead end?
"""


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        if "0000" in deadends:
            return -1
        return sum(min(int(digit), 10 - int(digit)) for digit in target)
