"""Linear scan

Test the versions in order, and stop at the first that is bad. The last version is bad
for certain, so it needs no test. This is plainly right, but each call clears only one
version, and there can be two billion of them.

Time O(n), for n versions: one call for each good version.
Space O(1): it keeps one number.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        for version in range(1, n):
            if isBadVersion(version):
                return version
        return n
