"""Quickselect

Count the values. The answer may be in any order, so there is no need to sort them: only
to split off the top k. Pick a random count as the pivot, and split the candidates into
those above it, at it and below it. The cut falls in one of the three parts, so unlike
quicksort, you go on with that part alone.

Values that are sure to be in go to chosen, and k is how many are still wanted. Ties get
a part of their own, or thousands of equal counts would take O(n²).

    k = 3   counts 5 1 7 2 4   pivot 5: take 7 and 5, go on below
    k = 1   counts 1 2 4       pivot 1: too many above, go on there
    k = 1   counts 2 4         pivot 4: take 4, and stop

Time O(n), for n items, on average: each round drops a share of the candidates, though a
run of bad pivots can take O(n²).
Space O(n): for the counts and the three parts.
"""

import random
from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        counts = Counter(nums)
        candidates = list(counts)
        chosen: list[int] = []
        while k > 0:
            pivot = counts[random.choice(candidates)]
            above = [each for each in candidates if counts[each] > pivot]
            tied = [each for each in candidates if counts[each] == pivot]
            below = [each for each in candidates if counts[each] < pivot]
            if len(above) >= k:
                candidates = above
            else:
                taken = (above + tied)[:k]
                chosen += taken
                k -= len(taken)
                candidates = below
        return chosen
