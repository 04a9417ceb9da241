"""Bottom-up by length

Let lead[left] be the mover's lead on the stretch of the current length that starts at
left. Taking either end leaves a stretch that is one shorter, where the other player has
the lead. So each length reads only the one before, and a single row replaces the memo.

    length 1    4   9   1   3
    length 2    5   8   2
    length 3   -4   7
    length 4    7              3 - (-4) beats 4 - 7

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
