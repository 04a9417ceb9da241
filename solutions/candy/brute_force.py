"""Mend the rules until they hold

Give everyone one candy. Sweep the row, and whenever a child has no more than a
neighbour with a lower rating, raise them to one more. Each raise is forced, so once a
sweep changes nothing, the total is the least possible. On a long fall, a sweep carries
the news back by only one place.

Time O(n²), for n children: up to n sweeps.
Space O(n): a count for each child.
"""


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
