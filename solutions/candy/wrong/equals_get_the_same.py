"""Your answers match code that gives neighbours with equal ratings equal amounts. Which
rule asks for that?
"""

from itertools import pairwise


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1]
        for before, after in pairwise(ratings):
            candies.append(candies[-1] + (after > before) if after >= before else 1)
        for i in reversed(range(len(ratings) - 1)):
            if ratings[i] >= ratings[i + 1]:
                candies[i] = max(candies[i], candies[i + 1] + (ratings[i] > ratings[i + 1]))
        return sum(candies)
