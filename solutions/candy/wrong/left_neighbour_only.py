"""Your answers match code that compares each child only with the one on their left.
What should the first child of [5, 2] get?
"""

from itertools import pairwise


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1]
        for before, after in pairwise(ratings):
            candies.append(candies[-1] + 1 if after > before else 1)
        return sum(candies)
