"""Letter by letter from each start

Try every start that leaves room for the needle, from the left. Count how many letters
agree from there, and stop at the first that does not. If they all agree, this is the
earliest match. Whatever a failed attempt has read is read again by the next one.

Time O(n · m), for a haystack of n letters and a needle of m: each start may compare the
whole needle.
Space O(1): two indices.
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        for start in range(len(haystack) - len(needle) + 1):
            for offset, letter in enumerate(needle):
                if haystack[start + offset] != letter:
                    break
            else:
                return start
        return -1
