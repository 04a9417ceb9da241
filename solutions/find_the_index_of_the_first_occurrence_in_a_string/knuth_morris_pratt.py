"""Knuth-Morris-Pratt

When an attempt fails, the letters just read are a beginning of the needle. The next
attempt that could succeed has already matched the longest shorter beginning that those
letters end with. Keep that length in border, and fall back to it without stepping back
in the haystack. The table comes from the same search, of the needle in itself.

    needle   a  a  b  a  a  a  c
    border   0  1  0  1  2  2  0

Time O(n + m), for a haystack of n letters and a needle of m: matched cannot fall more
often than it has risen.
Space O(m): the table.
"""


class Solution:
    def strStr(self, haystack: str, needle: str) -> int:
        border = [0] * len(needle)

        def extend(matched: int, letter: str) -> int:
            while matched and needle[matched] != letter:
                matched = border[matched - 1]
            return matched + 1 if needle[matched] == letter else 0

        for end in range(1, len(needle)):
            border[end] = extend(border[end - 1], needle[end])
        matched = 0
        for end, letter in enumerate(haystack):
            matched = extend(matched, letter)
            if matched == len(needle):
                return end - matched + 1
        return -1
