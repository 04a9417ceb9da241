"""Your answers match code that finds nothing when the answer is all of s.
What length does the first cover that you meet have to beat?
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed, missing = Counter(t), len(t)
        best, shortest = "", len(s)
        left = 0
        for right, letter in enumerate(s):
            missing -= owed[letter] > 0
            owed[letter] -= 1
            while missing == 0:
                if right - left + 1 < shortest:
                    best, shortest = s[left : right + 1], right - left + 1
                owed[s[left]] += 1
                missing += owed[s[left]] > 0
                left += 1
        return best
