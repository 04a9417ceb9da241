"""Lowest rating first

A child's count depends only on neighbours with lower ratings. So serve the children in
order of rating, and those neighbours are always final already. Each child is then
settled once, with one more than the larger of those neighbours, or with 1 if there is
none.

Time O(n log n), for n children: the sort.
Space O(n): the order and the counts.
"""


class Solution:
    def candy(self, ratings: list[int]) -> int:
        count = len(ratings)
        candies = [1] * count
        for i in sorted(range(count), key=lambda i: ratings[i]):
            for j in (i - 1, i + 1):
                if 0 <= j < count and ratings[j] < ratings[i]:
                    candies[i] = max(candies[i], candies[j] + 1)
        return sum(candies)
