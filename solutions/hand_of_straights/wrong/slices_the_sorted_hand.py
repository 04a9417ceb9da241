"""Your answers match code that cuts the sorted hand into slices, and tests each. Where
do the two straights of [1, 1, 2, 2] lie after a sort?
"""


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        hand.sort()
        return all(
            hand[at : at + groupSize] == list(range(hand[at], hand[at] + groupSize))
            for at in range(0, len(hand), groupSize)
        )
