"""Your answers match code that starts at most one straight at each number. What becomes
of a second copy of the smallest card?
"""

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(left):
            if left[first]:
                for card in range(first, first + groupSize):
                    if not left[card]:
                        return False
                    left[card] -= 1
        return len(hand) % groupSize == 0
