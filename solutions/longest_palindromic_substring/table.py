"""Bottom-up table over ranges

Let mirrored[start][end] say whether the characters from start to end, both included,
are a palindrome. They are if the two ends match and the range between them is one. A
range of up to three characters needs only matching ends. So one look-up replaces a
whole comparison with the reverse. The inner range starts one place later, so the
starts are taken from right to left, and its entry is always ready. Keep the longest
range that passes.

Time O(n²), for n characters: constant work for each range.
Space O(n²): the table has an entry for each start and end.
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        mirrored = [[False] * len(s) for _ in s]
        first = last = 0
        for start in reversed(range(len(s))):
            for end in range(start, len(s)):
                if s[start] != s[end]:
                    continue
                if end - start < 3 or mirrored[start + 1][end - 1]:
                    mirrored[start][end] = True
                    if end - start > last - first:
                        first, last = start, end
        return s[first : last + 1]
