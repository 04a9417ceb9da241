"""A word of m letters has m! orderings, and it searches for each."""

from itertools import permutations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any("".join(order) in s2 for order in permutations(s1))
