"""Breadth-first search

Take off one square in each round, in every possible way, and keep the set of rests. The
first round in which some rest is itself a square needs just that one more, and no
earlier round could finish. The table solves every number below n, but this stops at the
answer, which is never above 4.

Time O(n · √n), for the number n: at most three rounds, in which up to n rests try √n
squares.
Space O(n): the set of rests.
"""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = {root * root for root in range(1, isqrt(n) + 1)}
        rests, used = {n}, 1
        while rests.isdisjoint(squares):
            rests = {r - s for r in rests for s in squares if s < r}
            used += 1
        return used
