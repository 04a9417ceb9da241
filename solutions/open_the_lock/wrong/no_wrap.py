"""Your answers match code that cannot turn a wheel between 0 and 9.
How many moves does "9000" need?
"""

from collections.abc import Iterator


def turns(code: str) -> Iterator[str]:
    for at, digit in enumerate(code):
        for step in 1, -1:
            if 0 <= int(digit) + step <= 9:
                yield code[:at] + str(int(digit) + step) + code[at + 1 :]


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
        if "0000" in seen:
            return -1
        seen.add("0000")
        layer, moves = ["0000"], 0
        while layer:
            if target in layer:
                return moves
            following = []
            for code in layer:
                for after in turns(code):
                    if after not in seen:
                        seen.add(after)
                        following.append(after)
            layer, moves = following, moves + 1
        return -1
