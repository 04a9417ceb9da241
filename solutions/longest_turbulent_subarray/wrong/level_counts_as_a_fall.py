"""Your answers match code that takes a step between equal items for a fall. Is [1, 5,
5] turbulent?
"""

from itertools import pairwise


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best = up = down = 1
        for before, after in pairwise(arr):
            up, down = (down + 1, 1) if after > before else (1, up + 1)
            best = max(best, up, down)
        return best
