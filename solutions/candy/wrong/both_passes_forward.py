"""Your answers match code that checks right neighbours while it moves to the right. In
[3, 2, 1], is the second child's count final when the first child's is set?
"""

from itertools import pairwise


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1]
        for before, after in pairwise(ratings):
            candies.append(candies[-1] + 1 if after > before else 1)
        for i in range(len(ratings) - 1):
            if ratings[i] > ratings[i + 1]:
                candies[i] = max(candies[i], candies[i + 1] + 1)
        return sum(candies)
