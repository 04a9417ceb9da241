"""Sort, then search and remove

The smallest card has nothing below it, so it must start a straight. Remove that
straight from the sorted hand, one card at a time, and repeat with what is left. If a
card that is needed is missing, there was no other way to try.

Time O(n²), for n cards: each removal searches and shifts the list.
Space O(n): the sorted copy.
"""


class Solution:
    def isNStraightHand(self, hand: list[int], groupSize: int) -> bool:
        cards = sorted(hand)
        while cards:
            first = cards[0]
            for card in range(first, first + groupSize):
                if card not in cards:
                    return False
                cards.remove(card)
        return True
