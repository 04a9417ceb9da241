"""Compare every two positions

A renaming keeps equal characters equal, and different ones different. So look at every
two positions, and check that s repeats there exactly when t does. This compares a
character with all its earlier copies, though any one of them would have told the same
story.

Time O(n²), for n characters: every pair of positions is tried.
Space O(1): two indices.
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        for i in range(len(s)):
            for j in range(i):
                if (s[i] == s[j]) != (t[i] == t[j]):
                    return False
        return True
