"""Your answers match code that picks only numbers that follow one another.
Where would [1, 3] come from?
"""


class Solution:
    def combine(self, n: int, k: int) -> list[list[int]]:
        return [list(range(first, first + k)) for first in range(1, n - k + 2)]
