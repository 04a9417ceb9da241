"""Bidirectional breadth-first search

Every move can be undone, so search from the target as well as from the start. A front
is the codes that one search has just reached. To advance it, add its codes to closed,
which starts as the dead ends, and replace them with the codes one turn away that are
not closed. That counts as one move, so when the fronts first share a code, moves is the
answer.

Fronts grow with distance, so two short searches see fewer codes than one long one.
Always advance the smaller front. If either runs out, there is no way, which is found at
once for a target that is shut in.

Time O(c + d), for c = 10,000 codes and d dead ends: no code is expanded twice, and most
often far fewer are.
Space O(c + d): the closed codes and the two fronts.
"""

from collections.abc import Iterator


def turns(code: str) -> Iterator[str]:
    for at, digit in enumerate(code):
        for step in 1, -1:
            yield code[:at] + str((int(digit) + step) % 10) + code[at + 1 :]


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        closed = set(deadends)
        front, other, moves = {"0000"} - closed, {target}, 0
        while front:
            if front & other:
                return moves
            if len(front) > len(other):
                front, other = other, front
            closed |= front
            front = {after for code in front for after in turns(code)} - closed
            moves += 1
        return -1
