"""Your answers match code that compares which letters occur, but not how often.
Can the letters of "aab" spell "abb"?
"""


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        return len(s) == len(t) and set(s) == set(t)
