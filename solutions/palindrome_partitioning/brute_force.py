"""Make every choice of gaps to cut, and test the pieces afterwards.

Time O(2ⁿ · n), space O(n) besides the answer.
"""

from itertools import combinations, pairwise


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways: list[list[str]] = []
        for count in range(len(s)):
            for cuts in combinations(range(1, len(s)), count):
                pieces = [s[i:j] for i, j in pairwise((0, *cuts, len(s)))]
                if all(piece == piece[::-1] for piece in pieces):
                    ways.append(pieces)
        return ways
