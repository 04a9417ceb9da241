"""Greedy with counts, smallest first

Searching a list for each card is the waste: a count for each number answers at once. Go
through the numbers in order. All smaller cards are gone by then, so every copy that is
left must start a straight, and each of the next numbers must supply that many cards.

    number           5  6  7  8     groupSize 3
    count            1  2  2  1
    one from 5       0  1  1  1
    one from 6       0  0  0  0     True

Time O(n log n), for n cards: the sort. After it, each inner step uses up a card.
Space O(n): the counts.
"""

from collections import Counter


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        left = Counter(hand)
        for first in sorted(left):
            copies = left[first]
            if copies == 0:
                continue
            for card in range(first, first + groupSize):
                if left[card] < copies:
                    return False
                left[card] -= copies
        return True
