"""Your answers match code that compares only how often the characters occur. Does it
matter where they occur?
"""

from collections import Counter


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return sorted(Counter(s).values()) == sorted(Counter(t).values())
