"""Binary search on the answer

A higher speed never takes more hours. So a speed that is too slow rules out all lower
ones, and a speed that works rules out all higher ones. Search between 1 and the largest
pile, which always works, since every pile then takes one hour. Adding speed - 1 before
dividing rounds each pile's hours up.

    piles 9, 4, 14 and h = 6
    speed    1   2   3   4 | 5   6   7   8   9 ...
    hours   27  14  10   8 | 6   6   5   5   4
                  too slow | fast enough

Time O(n log m), for n piles of at most m bananas: one pass for each halving.
Space O(1): it keeps a few numbers.
"""


class Solution:
    def minEatingSpeed(self, piles: list[int], h: int) -> int:
        def hours_at(speed: int) -> int:
            return sum((pile + speed - 1) // speed for pile in piles)

        low, high = 1, max(piles)
        while low < high:
            middle = (low + high) // 2
            if hours_at(middle) <= h:
                high = middle
            else:
                low = middle + 1
        return low
