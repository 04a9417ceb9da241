"""Your answers match code that settles for the cover that ends first.
What could the rest of s still hold?
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed, missing = Counter(t), len(t)
        for right, letter in enumerate(s):
            missing -= owed[letter] > 0
            owed[letter] -= 1
            if missing == 0:
                left = 0
                while owed[s[left]] < 0:
                    owed[s[left]] += 1
                    left += 1
                return s[left : right + 1]
        return ""
