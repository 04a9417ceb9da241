"""It walks a turbulent stretch again from each item in it."""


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
