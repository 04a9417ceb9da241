"""Two running lengths

Keep the longest turbulent stretch that ends here with a rise, up, and the longest that
ends here with a fall, down. A rise extends what ended with a fall, and the other way
round. Whichever does not fit the step goes back to 1, the item alone, so restarts need
no index of their own.

    arr    1  3  7  2  5  5  0
    up     1  2  2  1  4  1  1
    down   1  1  1  3  1  1  2

Time O(n), for n items: one pass.
Space O(1): three lengths.
"""

from itertools import pairwise


class Solution:
    def maxTurbulenceSize(self, arr: list[int]) -> int:
        best = up = down = 1
        for before, after in pairwise(arr):
            if after > before:
                up, down = down + 1, 1
            elif after < before:
                up, down = 1, up + 1
            else:
                up = down = 1
            best = max(best, up, down)
        return best
