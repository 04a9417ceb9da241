"""Every set of cuts

There is a gap between each letter and the next, and a way to cut s is a choice of gaps.
Try every choice, slice out the pieces, and keep them if each equals its own reverse.
Nothing is learnt from a failure: when the first piece is no palindrome, it is still
tried with every way to cut the rest.

Time O(2ⁿ · n), for n letters: 2ⁿ⁻¹ choices, each sliced and tested, whatever the
letters are.
Space O(n): one choice and its pieces. The answer is not counted.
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
