"""Manacher: inside a palindrome, a centre starts from its mirror's radius.

A mark in every gap gives each palindrome a character as its centre.

Time O(n), space O(n).
"""


class Solution:
    def longestPalindrome(self, s: str) -> str:
        marked = "^|" + "|".join(s) + "|$"
        radius = [0] * len(marked)
        centre = edge = 0  # Of the palindrome that reaches furthest right.
        for i in range(1, len(marked) - 1):
            if i < edge:
                radius[i] = min(edge - i, radius[2 * centre - i])
            while marked[i - radius[i] - 1] == marked[i + radius[i] + 1]:
                radius[i] += 1
            if i + radius[i] > edge:
                centre, edge = i, i + radius[i]
        length = max(radius)
        start = (radius.index(length) - length) // 2
        return s[start : start + length]
