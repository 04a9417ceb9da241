"""Your answers match code that accepts any stretch made of the same set of letters as p.
Is "noo" an anagram of "nno"?
"""


class Solution:
    def findAnagrams(self, s: str, p: str) -> list[int]:
        wanted = set(p)
        starts = []
        for start in range(len(s) - len(p) + 1):
            if set(s[start : start + len(p)]) == wanted:
                starts.append(start)
        return starts
