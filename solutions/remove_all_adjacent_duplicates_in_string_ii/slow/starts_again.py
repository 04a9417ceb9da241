"""After every deletion, it searches from the start of the string."""


class Solution:
    def removeDuplicates(self, s: str, k: int) -> str:
        start = 0
        while start + k <= len(s):
            if s[start : start + k] == s[start] * k:
                s = s[:start] + s[start + k :]
                start = 0
            else:
                start += 1
        return s
