"""Your answers match code that starts again from a single item after two steps the same
way. In [1, 2, 3, 1], where does the longest stretch begin?
"""

from itertools import pairwise


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best, run, previous = 1, 1, 0
        for before, after in pairwise(arr):
            step = after - before
            if step == 0 or step * previous > 0:
                run, previous = 1, 0
            else:
                run, previous = run + 1, step
            best = max(best, run)
        return best
