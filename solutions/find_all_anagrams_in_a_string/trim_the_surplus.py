"""Sliding window with no surplus

This avoids comparing 26 counts. Treat p as a supply of letters, and let spare be what
the window has not used. If a new letter overdraws the supply, give back letters from
the left until it no longer does. The window then never has more of any letter than p.
So if it is as long as p, it must have exactly the same letters.

Time O(n + m), for n letters in s and m in p: each letter enters once and leaves at most
once.
Space O(1): at most 26 counts, and the output is not counted.
"""

from collections import Counter


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        spare = Counter(p)
        starts, left = [], 0
        for right, letter in enumerate(s):
            spare[letter] -= 1
            while spare[letter] < 0:
                spare[s[left]] += 1
                left += 1
            if right - left + 1 == len(p):
                starts.append(left)
        return starts
