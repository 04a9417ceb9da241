"""Your answers match code that takes any two neighbours for a turbulent stretch. What
is the answer for [4, 4]?
"""


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best = run = min(len(arr), 2)
        for a, b, c in zip(arr, arr[1:], arr[2:]):
            run = run + 1 if a < b > c or a > b < c else 2
            best = max(best, run)
        return best
