"""Your answers match code that keeps only 16 bits of each count.
How many copies of one letter can t hold?
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = {letter: count & 0xFFFF for letter, count in Counter(t).items()}
        inside: Counter[str] = Counter()
        missing = sum(needed.values())
        best = range(0)
        left = 0
        for right, letter in enumerate(s):
            inside[letter] += 1
            if inside[letter] <= needed.get(letter, 0):
                missing -= 1
            while missing == 0:
                if not best or right - left + 1 < len(best):
                    best = range(left, right + 1)
                inside[s[left]] -= 1
                if inside[s[left]] < needed.get(s[left], 0):
                    missing += 1
                left += 1
        return s[best.start : best.stop]
