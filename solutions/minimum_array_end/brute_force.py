"""Step to each next number

Every number in the list must have all the ones of x. The smallest such number is x, and
with x in the list the AND is exactly x. So the best list is just the n smallest of
them. To get from one to the next, add 1, and then OR with x to put back any ones that
the carry cleared.

Time O(n), for n numbers: one step for each.
Space O(1): only the latest is kept.
"""


class Solution:
    def minEnd(self, n: int, x: int) -> int:
        last = x
        for _ in range(n - 1):
            last = (last + 1) | x
        return last
