"""Breadth-first search

Each code has eight neighbours: four wheels, turned either way. Go out from "0000" in
layers, each made of the unseen neighbours of the one before. A layer's codes need one
more move than the last's, so the first layer to hold the target gives the fewest moves.
If a layer is empty, there is no way. Dead ends start out as seen, which keeps the
search off them.

Time O(c + d), for c = 10,000 codes and d dead ends: each code makes its eight
neighbours once.
Space O(c + d): the seen set.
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
