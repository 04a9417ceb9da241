"""Greedy, merge everything that is safe

There is no need to choose. Values never go down, so a triplet that is over the target
in any place can be in no answer. The others can never take a place over the target, so
merging one more of them does no harm. Merge them all: if that falls short, so does
every smaller choice.

    target   4  6  3
             4  1  2    safe
             9  6  3    9 is over 4: skip it
             3  6  3    safe
    merged   4  6  3    True

Time O(n), for n triplets: one pass.
Space O(1): one running triplet.
"""


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        x, y, z = target
        merged = [0, 0, 0]
        for a, b, c in triplets:
            if a <= x and b <= y and c <= z:
                merged = list(map(max, merged, (a, b, c)))
        return merged == target
