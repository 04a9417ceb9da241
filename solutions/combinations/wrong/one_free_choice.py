"""Your answers match code that starts each pick with consecutive numbers, and
lets only the last one vary. Where would [1, 3, 4] come from?
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        if k == 1:
            return [[number] for number in range(1, n + 1)]
        return [
            [*range(first, first + k - 1), last]
            for first in range(1, n + 1)
            for last in range(first + k - 1, n + 1)
        ]
