"""Your answers match code that trims at most one letter for each that it takes in.
How many letters at the front can one new letter make needless?
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed, missing = Counter(t), len(t)
        best = ""
        left = 0
        for right, letter in enumerate(s):
            missing -= owed[letter] > 0
            owed[letter] -= 1
            if missing == 0:
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                owed[s[left]] += 1
                missing += owed[s[left]] > 0
                left += 1
        return best
