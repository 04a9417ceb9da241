"""Binary search, then grow a window

When k is small, most of the trimming is spent on items far from x. Start from the
inside instead. Binary search finds where x would go, and an empty window begins there.
The nearest item not yet taken is always just outside one of its ends, so take the
better of those two, k times.

Time O(log n + k), for n items: one search and k steps.
Space O(1): two indices, and the output is not counted.
"""

from bisect import bisect_left


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        start = end = bisect_left(arr, x)  # the window is arr[start:end]
        for _ in range(k):
            if start == 0:
                end += 1
            elif end == len(arr) or x - arr[start - 1] <= arr[end] - x:
                start -= 1
            else:
                end += 1
        return arr[start:end]
