"""Your answers match code that starts a straight at whichever card comes next in the
hand. In [2, 3, 1, 4], how do you know whether the 2 starts one?
"""

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in hand:
            if left[first]:
                for card in range(first, first + groupSize):
                    if not left[card]:
                        return False
                    left[card] -= 1
        return True
