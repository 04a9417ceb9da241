"""Your answers match code that starts afresh at the letter where an attempt failed.
Could a match have begun among the letters that the attempt used up?
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        matched = 0
        for end, letter in enumerate(haystack):
            if letter != needle[matched]:
                matched = 0
            if letter == needle[matched]:
                matched += 1
            if matched == len(needle):
                return end - matched + 1
        return -1
