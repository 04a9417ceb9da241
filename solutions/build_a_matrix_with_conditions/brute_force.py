"""Try every order

If any matrix works, so does one in which each number has a row and a column to itself,
since ties can be spread out. So look for an order of the rows, and separately for one
of the columns. Here each is found by testing every permutation, though one broken pair
rules out a great many of them.

Time O(k!·k·p), for p pairs: each order is tested against the pairs.
Space O(k): one order at a time, besides the answer.
"""

from itertools import permutations


class Solution:
    def buildMatrix(
        self,
        k: int,
        rowConditions: list[list[int]],
        colConditions: list[list[int]],
    ) -> list[list[int]]:
        def line_up(pairs: list[list[int]]) -> list[int]:
            for order in permutations(range(1, k + 1)):
                if all(order.index(a) < order.index(b) for a, b in pairs):
                    return list(order)
            return []

        down, across = line_up(rowConditions), line_up(colConditions)
        if not down or not across:
            return []
        return [[a if a == b else 0 for b in across] for a in down]
