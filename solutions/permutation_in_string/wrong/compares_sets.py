"""Your answers match code that checks which letters a stretch has, but not how many of
each. Is "abb" an ordering of "aab"?
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = set(s1), len(s1)
        starts = range(len(s2) - width + 1)
        return any(set(s2[start : start + width]) == wanted for start in starts)
