"""Your answers match code that lets the pass from the right replace what the pass from
the left gave. In [1, 2, 3, 0], how many does the 3 need?
"""

from itertools import pairwise


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1]
        for before, after in pairwise(ratings):
            candies.append(candies[-1] + 1 if after > before else 1)
        for i in reversed(range(len(ratings) - 1)):
            if ratings[i] > ratings[i + 1]:
                candies[i] = candies[i + 1] + 1
        return sum(candies)
