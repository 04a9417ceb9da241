"""Your answers match code that returns the last good version.
When your loop ends, which of its two ends is on a bad one?
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low <= high:
            middle = (low + high) // 2
            if isBadVersion(middle):
                high = middle - 1
            else:
                low = middle + 1
        return high
