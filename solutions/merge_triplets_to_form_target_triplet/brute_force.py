"""Try every three triplets

The result of any merges is the largest value in each place among the triplets that took
part. Each of the three places gets its value from one triplet, so three triplets are
always enough. Try every choice of three, with repeats allowed to cover the choices of
one and two.

Time O(n³), for n triplets: that many choices.
Space O(n): the iterator keeps a copy of the list.
"""

from itertools import combinations_with_replacement


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        for chosen in combinations_with_replacement(triplets, 3):
            if list(map(max, *chosen)) == target:
                return True
        return False
