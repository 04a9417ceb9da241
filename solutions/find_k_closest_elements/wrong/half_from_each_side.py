"""Your answers match code that takes about half of the items from each side of x. What if
one side is much nearer than the other?
"""

from bisect import bisect_left


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        start = max(0, min(bisect_left(arr, x) - k // 2, len(arr) - k))
        return arr[start : start + k]
