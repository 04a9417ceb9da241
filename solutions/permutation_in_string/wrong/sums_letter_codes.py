"""Your answers match code that compares totals of letter codes. Do "ad" and "bc" look
different to it?
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = sum(map(ord, s1)), len(s1)
        starts = range(len(s2) - width + 1)
        return any(sum(map(ord, s2[start : start + width])) == wanted for start in starts)
