"""Bottom-up with a window of three

The lead from a stone is how much more the player to move scores than the other, from
there on. A move gains the sum of its stones, and then the other player has the lead
from where it ends. So it is worth that sum less that lead, and the mover picks the best
of up to three.

Work from the last stone back. No move goes past three stones, so leads keeps only the
three nearest. It starts with just the 0 for an empty row, so no move can run off the
end. The lead from the first stone is Alice's, and its sign gives the answer.

    stone   4  -1   3   5
    lead    1   7   8   5   0      1 is the best of 4 - 7, 3 - 8 and 6 - 5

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
