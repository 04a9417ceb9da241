"""Your answers match code that misses an anagram that ends with the last letter of s. What
is the largest start that you try?
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = sorted(p)
        starts = []
        for start in range(len(s) - len(p)):
            if sorted(s[start : start + len(p)]) == wanted:
                starts.append(start)
        return starts
