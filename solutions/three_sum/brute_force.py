"""Every three items

Try every choice of three positions, and keep those whose values add up to 0. Nothing is
skipped, so no triple is missed.

The same three values can come from different positions, and must be listed once.
Sorting the list first makes every pick come out in ascending order. Equal triples are
then equal tuples, and a set keeps one of each.

Time O(n³), for n items: there are about n³/6 picks.
Space O(n): the sorted copy. The triples of the answer are not counted.
"""

from itertools import combinations


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        picks = combinations(sorted(nums), 3)
        triples = {pick for pick in picks if sum(pick) == 0}
        return [list(triple) for triple in triples]
