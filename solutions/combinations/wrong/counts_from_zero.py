"""Your answers match code that picks from 0 to n - 1.
Are you collecting positions, or the numbers that the statement names?
"""

from itertools import combinations


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [list(pick) for pick in combinations(range(n), k)]
