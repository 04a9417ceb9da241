"""Your answers match code that compares from starts near the end of the haystack too.
Is there room for the whole needle there?
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack)):
            for offset, letter in enumerate(needle):
                if haystack[start + offset] != letter:
                    break
            else:
                return start
        return -1
