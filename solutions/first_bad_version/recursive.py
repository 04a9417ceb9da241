"""Recursive binary search

The versions read good, good, and then bad to the end. Test the middle one of those from
low to high. If it is bad, the first bad version is that one or an earlier one. If it is
good, it is a later one. Either way the same problem is left on half the range, and a
range of one version is the answer.

Time O(log n), for n versions: each call halves the range.
Space O(log n): the calls wait on the stack.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        def first_bad(low: int, high: int) -> int:
            if low == high:
                return low
            middle = (low + high) // 2
            if isBadVersion(middle):
                return first_bad(low, middle)
            return first_bad(middle + 1, high)

        return first_bad(1, n)
