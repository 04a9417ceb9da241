"""Greedy, one pass each way

Start everyone at 1. Going from the left, give a child who is rated above their left
neighbour one more than that neighbour. Going from the right, do the same for the right
neighbour, unless the child has more already. Every raise is forced by a rule, so the
sum of the counts is the least possible.

The second pass cannot undo the first. It raises a child only if the right neighbour is
rated lower, and that neighbour never needed to have more.

    ratings      3  8  6  4
    from left    1  2  1  1
    from right   1  3  2  1

Time O(n), for n children: two passes.
Space O(n): a count for each child.
"""


class Solution:
    def candy(self, ratings: list[int]) -> int:
        candies = [1] * len(ratings)
        for i in range(1, len(ratings)):
            if ratings[i] > ratings[i - 1]:
                candies[i] = candies[i - 1] + 1
        for i in reversed(range(len(ratings) - 1)):
            if ratings[i] > ratings[i + 1]:
                candies[i] = max(candies[i], candies[i + 1] + 1)
        return sum(candies)
