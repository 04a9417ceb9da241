"""Your answers match code that carries a length on across a step that does not turn.
May a stretch leave out an item in its middle?
"""

from itertools import pairwise


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        up = down = 1
        for before, after in pairwise(arr):
            if after > before:
                up = down + 1
            elif after < before:
                down = up + 1
        return max(up, down)
