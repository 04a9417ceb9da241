"""On a long fall, each sweep settles only one more child."""


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1] * len(ratings)
        changed = True
        while changed:
            changed = False
            for i in range(1, len(ratings)):
                for a, b in ((i - 1, i), (i, i - 1)):
                    if ratings[a] > ratings[b] and candies[a] <= candies[b]:
                        candies[a] = candies[b] + 1
                        changed = True
        return sum(candies)
