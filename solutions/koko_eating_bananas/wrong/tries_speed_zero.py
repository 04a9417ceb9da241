"""Your answers match code that divides by a speed of zero.
What is the lowest speed that could be the answer?
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = 0, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
