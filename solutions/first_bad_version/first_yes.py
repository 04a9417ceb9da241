"""Binary search for the boundary

All versions before low are good, and version high is bad. Test the middle. A good one
clears everything up to itself, so low moves past it. A bad one may be the first, so
high stops on it. The middle is rounded down and so is always below high, which makes
each step shrink the range. No more than 31 calls are ever needed.

    1 2 3 4 5 6 7 8 9     7 is the first bad version
    L       M       H     5 is good
              L M   H     7 is bad
              L H         6 is good: they meet at 7

Time O(log n), for n versions: each call halves the range.
Space O(1): it keeps three numbers.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            if isBadVersion(middle):
                high = middle
            else:
                low = middle + 1
        return low
