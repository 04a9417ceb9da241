"""Bottom-up with a window of three

The mover's lead from a stone is the best of each move's sum, less the other player's
lead from where that move ends. No move goes past three stones, so keep only the three
nearest leads and not a table. The window starts with just the 0 for an empty row, so no
move can run off the end.

Time O(n), for n stones: three moves from each start.
Space O(1): three leads.
"""

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        leads = [0]
        for i in reversed(range(len(stoneValue))):
            hauls = accumulate(stoneValue[i : i + 3])
            best = max(haul - after for haul, after in zip(hauls, leads))
            leads = [best, *leads[:2]]
        if leads[0] == 0:
            return "Tie"
        return "Alice" if leads[0] > 0 else "Bob"
