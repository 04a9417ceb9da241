"""It ranks a letter by the longest chain before it, but keeps no rank that it
has worked out. So it follows every chain, and 26 letters can have millions.
"""

from itertools import pairwise
from math import inf


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        before: dict[str, set[str]] = {letter: set() for letter in "".join(words)}
        for first, second in pairwise(words):
            if first != second and first.startswith(second):
                return ""
            for earlier, later in zip(first, second):
                if earlier != later:
                    before[later].add(earlier)
                    break

        def rank(letter: str, chain: set[str]) -> float:
            if letter in chain:
                return inf
            ranks = (rank(earlier, chain | {letter}) for earlier in before[letter])
            return 1 + max(ranks, default=0)

        ranks = {letter: rank(letter, set()) for letter in before}
        return "" if inf in ranks.values() else "".join(sorted(ranks, key=ranks.__getitem__))
