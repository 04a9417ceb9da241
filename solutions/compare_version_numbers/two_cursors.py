"""A cursor in each version

Only one revision of each version is needed at a time, so there is no need for lists.
Build its value digit by digit, up to the next dot, and step over that dot. A cursor
that is past the end reads no digits, which gives just the zero that the rules ask for.

Time O(n), for n characters in the two versions: each is read once.
Space O(1): two cursors and two values.
"""


class Solution:
    def compareVersion(self, version1: str, version2: str) -> int:
        def read_revision(version: str, at: int) -> tuple[int, int]:
            value = 0
            while at < len(version) and version[at] != ".":
                value = value * 10 + int(version[at])
                at += 1
            return value, at + 1

        at1 = at2 = 0
        while at1 < len(version1) or at2 < len(version2):
            first, at1 = read_revision(version1, at1)
            second, at2 = read_revision(version2, at2)
            if first != second:
                return 1 if first > second else -1
        return 0
