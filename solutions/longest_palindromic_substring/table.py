"""Short to long: a palindrome has equal ends, and a palindrome between them.

Time O(n²), space O(n²).
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        # mirrored[length][start] is about s[start : start + length].
        mirrored = [[True] * (len(s) + 1), [True] * len(s)]
        best = s[0]
        for length in range(2, len(s) + 1):
            inside = mirrored[length - 2]
            row = [
                inside[start + 1] and s[start] == s[start + length - 1]
                for start in range(len(s) - length + 1)
            ]
            mirrored.append(row)
            if True in row:
                start = row.index(True)
                best = s[start : start + length]
        return best
