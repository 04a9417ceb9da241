"""Your answers match code that always adds an hour for what is left of a pile.
How long do 6 bananas take at speed 3?
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum(pile // speed + 1 for pile in piles)

        low, high = 1, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
