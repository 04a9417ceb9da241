"""Your answers match code that takes whichever move is worth most right now. Which
stones does that bring within the other player's reach?
"""

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        i, lead, sign = 0, 0, 1
        while i < len(stoneValue):
            hauls = list(accumulate(stoneValue[i : i + 3]))
            lead += sign * max(hauls)
            i, sign = i + hauls.index(max(hauls)) + 1, -sign
        if lead == 0:
            return "Tie"
        return "Alice" if lead > 0 else "Bob"
