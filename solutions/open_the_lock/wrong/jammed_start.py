"""Your answers match code that turns the wheels even when "0000" is a dead end.
Is the first code ever tested, as the later ones are?
"""

from collections.abc import Iterator


def turns(code: str) -> Iterator[str]:
    for at, digit in enumerate(code):
        for step in 1, -1:
            yield code[:at] + str((int(digit) + step) % 10) + code[at + 1 :]


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        seen = set(deadends)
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
