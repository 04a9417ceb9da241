"""Try every permutation

Write out each ordering of the letters of s1, and search s2 for it. If any stretch has
the right letters, it is one of these orderings, so it will be found. But the orderings
multiply with each letter, while s2 has only a few thousand stretches to offer.

Time O(m! · m · n), for m letters in s1 and n in s2: a search for each of m! orderings.
Space O(m): one ordering at a time.
"""

from itertools import permutations


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any("".join(order) in s2 for order in permutations(s1))
