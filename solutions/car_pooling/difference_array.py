"""Difference array

The road is short, so the events need no sorting: give each kilometre a cell, which
holds the change in the load there. A trip adds its people at its start and takes them
off at its end. The running sum of the cells is then the load on each stretch.

    trips [3, 0, 2] and [2, 1, 4]
    kilometre    0   1   2   3   4
    change      +3  +2  -3   0  -2
    load         3   5   2   2   0

Time O(n + r), for n trips on a road of length r: one pass over each.
Space O(r): a cell for each kilometre.
"""

from itertools import accumulate


class Solution:
    def carPooling(self, trips: list[list[int]], capacity: int) -> bool:
        changes = [0] * (max(end for _, _, end in trips) + 1)
        for people, start, end in trips:
            changes[start] += people
            changes[end] -= people
        return max(accumulate(changes)) <= capacity
