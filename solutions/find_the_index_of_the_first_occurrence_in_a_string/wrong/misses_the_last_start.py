"""Your answers match code that never finds a match that ends on the last letter. What
is the last index at which one can begin?
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        width = len(needle)
        for start in range(len(haystack) - width):
            if haystack[start : start + width] == needle:
                return start
        return -1
