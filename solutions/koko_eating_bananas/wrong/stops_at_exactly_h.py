"""Your answers match code that accepts any speed that takes exactly h hours.
Could a lower speed take just as long?
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = 1, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) == h:
                return middle
            if hours_at(middle) < h:
                high = middle
            else:
                low = middle + 1
        return low
