"""Your answers match code that rules out a version as soon as it proves to be bad.
Could that very version be the one that you want?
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
                high = middle - 1
            else:
                low = middle + 1
        return low
