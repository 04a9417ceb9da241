"""Your answers match code that tries only the first place where the needle's first
letter occurs. What if that is a false start?
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        start = haystack.find(needle[0])
        return start if haystack[start : start + len(needle)] == needle else -1
