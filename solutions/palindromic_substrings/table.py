"""Bottom-up table over ranges

Let mirrored[start][end] say whether the letters from start to end, both included, are
a palindrome. They are if the two ends match and the range between them is one. A
range of up to three letters needs only matching ends. So one look-up replaces the
brute force's walk inwards. The inner range starts one place later, so the starts are
taken from right to left, and its entry is always ready. Count each range that passes.

Time O(n²), for n letters: constant work for each range.
Space O(n²): the table has an entry for each start and end.
"""


class Solution:
    def countSubstrings(self, s: str) -> int:
        mirrored = [[False] * len(s) for _ in s]
        count = 0
        for start in reversed(range(len(s))):
            for end in range(start, len(s)):
                if s[start] != s[end]:
                    continue
                if end - start < 3 or mirrored[start + 1][end - 1]:
                    mirrored[start][end] = True
                    count += 1
        return count
