"""Extend from every start

From each start, walk on while the steps keep turning. Two steps turn when their product
is negative, and the first step of a stretch only has to be other than 0. A long
turbulent stretch is walked again from each item in it.

Time O(n²), for n items: each walk may reach the end.
Space O(1): a few numbers.
"""


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best = 1
        for start in range(len(arr)):
            previous = 0
            for end in range(start + 1, len(arr)):
                step = arr[end] - arr[end - 1]
                if step == 0 or step * previous > 0:
                    break
                previous = step
                best = max(best, end - start + 1)
        return best
