"""Lengthen all picks together, and leave room for the numbers still to come.

With m places after it, a number can be n - m at most. So every partial pick
leads to an answer, which matters most when k is close to n.

Time O(C(n, k) · k²), space O(C(n, k) · k).
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        picks = [[first] for first in range(1, n - k + 2)]
        for places_after in reversed(range(k - 1)):
            picks = [
                [*pick, number]
                for pick in picks
                for number in range(pick[-1] + 1, n - places_after + 1)
            ]
        return picks
