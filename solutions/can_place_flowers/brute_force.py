"""Try every layout

Let most(index) be the most flowers that fit from that plot on, given that no new one is
just before it. Either leave the plot alone, or, if it and its neighbours are empty,
plant there and jump over the next. Trying both finds the best layout, with no need to
argue which choice is better.

Time O(2ᵐ), for m plots: a free plot branches two ways.
Space O(m): the call stack holds one call for each plot.
"""


class Solution:
    def canPlaceFlowers(self, flowerbed: list[int], n: int) -> bool:
        def most(index: int) -> int:
            if index >= len(flowerbed):
                return 0
            best = most(index + 1)
            if not any(flowerbed[max(0, index - 1) : index + 2]):
                best = max(best, 1 + most(index + 2))
            return best

        return most(0) >= n
