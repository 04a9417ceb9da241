"""Your answers match code that never judges the stretch at the very end of s2. How many
stretches are there when s1 and s2 are equally long?
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = sorted(s1), len(s1)
        starts = range(len(s2) - width)
        return any(sorted(s2[start : start + width]) == wanted for start in starts)
