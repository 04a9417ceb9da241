"""Your answers match code that returns the first bad version it happens to test.
What do you know about the version just before it?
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
                return middle
            low = middle + 1
        return low
