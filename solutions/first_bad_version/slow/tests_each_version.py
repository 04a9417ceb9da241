"""It makes one call for each good version, and there can be two billion."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:

    def isBadVersion(version: int) -> bool: ...


class Solution:
    def firstBadVersion(self, n: int) -> int:
        for version in range(1, n):
            if isBadVersion(version):
                return version
        return n
