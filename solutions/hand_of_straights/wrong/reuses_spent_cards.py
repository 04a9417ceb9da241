"""Your answers match code that checks that a number was dealt, but not that a card of
it is left. How many straights can one card be in?
"""

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(hand):
            if left[first] > 0:
                for card in range(first, first + groupSize):
                    if card not in left:
                        return False
                    left[card] -= 1
        return len(hand) % groupSize == 0
