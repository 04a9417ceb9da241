"""Your answers match code that looks for the target only after making a move.
What if the lock shows it from the start?
"""

from collections.abc import Iterator


def turns(code: str) -> Iterator[str]:
    for at, digit in enumerate(code):
        for step in 1, -1:
            yield code[:at] + str((int(digit) + step) % 10) + code[at + 1 :]


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")
        layer, moves = ["0000"], 0
        while layer:
            following = []
            for code in layer:
                for after in turns(code):
                    if after not in seen:
                        if after == target:
                            return moves + 1
                        seen.add(after)
                        following.append(after)
            layer, moves = following, moves + 1
        return -1
