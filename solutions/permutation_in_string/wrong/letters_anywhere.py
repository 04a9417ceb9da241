"""Your answers match code that finds the letters of s1 anywhere in s2. May other letters
come between them?
"""

from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return not Counter(s1) - Counter(s2)
