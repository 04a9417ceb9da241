"""Counts, without sorting

A card need not be the smallest of all to be forced. It is enough that the number just
below it is absent. So find each number that begins an unbroken run, and walk up that
run, starting straights as before. No straight crosses a gap, so the runs can be done in
any order.

Time O(n), for n cards: each number is walked over once, and each inner step uses up a
card.
Space O(n): the counts.
"""

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in [card for card in left if card - 1 not in left]:
            while first in left:
                if copies := left[first]:
                    for card in range(first, first + groupSize):
                        if left[card] < copies:
                            return False
                        left[card] -= copies
                first += 1
        return True
