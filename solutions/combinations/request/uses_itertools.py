"""This passes, but itertools.combinations makes the picks, and the statement asks you to.
Once a pick has its first number, which numbers may come next?
"""

from itertools import combinations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [list(pick) for pick in combinations(range(1, n + 1), k)]
