"""Your answers match code that is content with one copy of each letter of t.
What does t ask for when it has a letter twice?
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = set(t)
        inside: Counter[str] = Counter()
        best = ""
        left = 0
        for right, letter in enumerate(s):
            inside[letter] += 1
            while all(inside[each] for each in wanted):
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                inside[s[left]] -= 1
                left += 1
        return best
