"""Your answers match code that stops when either version runs out. What if the other
still has a revision above zero?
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
        while at1 < len(version1) and at2 < len(version2):
            first, at1 = read_revision(version1, at1)
            second, at2 = read_revision(version2, at2)
            if first != second:
                return 1 if first > second else -1
        return 0
