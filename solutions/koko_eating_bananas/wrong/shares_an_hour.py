"""Your answers match code that spreads all the bananas evenly over the hours.
What does Koko do when a pile runs out before the hour does?
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        return (sum(piles) + h - 1) // h
