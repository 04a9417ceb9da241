"""Bottom-up by length

The lead on a stretch of piles is how many more stones the player to move gets from it
than the other. On one pile, it is that pile. Taking an end gains its pile, and leaves a
stretch that is one shorter, where the other player has the lead. So it is worth the
pile less that lead, and the mover picks the better end.

Let lead[left] be the lead on the stretch of the current length that starts at left.
Each length reads only the one before, so one row will do. Alice wins if the lead on the
whole row is above 0.

    left        0   1   2   3
    length 1    4   9   1   3      the piles
    length 2    5   8   2
    length 3   -4   7
    length 4    7                  3 - (-4) beats 4 - 7

Time O(n²), for n piles: two options for each stretch.
Space O(n): the leads for one length.
"""


class Solution:
    def stoneGame(self, piles: list[int]) -> bool:
        lead = piles.copy()
        for length in range(2, len(piles) + 1):
            for left in range(len(piles) - length + 1):
                take_left = piles[left] - lead[left + 1]
                take_right = piles[left + length - 1] - lead[left]
                lead[left] = max(take_left, take_right)
        return lead[0] > 0
