"""It reaches one way by many orders of merging, and searches a list for it each time."""


class Solution:
    def partition(self, s: str) -> list[list[str]]:
        ways = [list(s)]
        for pieces in ways:
            for width in (2, 3):
                for first in range(len(pieces) - width + 1):
                    joined = "".join(pieces[first : first + width])
                    merged = [*pieces[:first], joined, *pieces[first + width :]]
                    if joined == joined[::-1] and merged not in ways:
                        ways.append(merged)
        return ways
