"""Backtracking with a start index

A pick can be written in rising order in exactly one way. So build only rising lists,
and no pick can come up twice. Each call adds one number, from least up to n, and tells
the next call to start just above it. After that call it takes the number off again, so
one list, pick, serves the whole search.

At k numbers, keep a copy and go no deeper, so larger subsets are never made. Some
branches still run out of numbers before they have k, which costs most when k is close
to n.

Time O(2ⁿ + C(n, k) · k), for C(n, k) picks of k from n: each subset of up to k numbers
is visited, and each pick is copied.
Space O(k): pick and the call stack. The answer is not counted.
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        picks: list[list[int]] = []
        pick: list[int] = []

        def extend(least: int) -> None:
            if len(pick) == k:
                picks.append(pick.copy())
                return
            for number in range(least, n + 1):
                pick.append(number)
                extend(number + 1)
                pick.pop()

        extend(1)
        return picks
