"""Your answers match code that never tries a speed below the smallest pile.
How slowly can Koko eat if she has hours to spare?
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = min(piles), max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
