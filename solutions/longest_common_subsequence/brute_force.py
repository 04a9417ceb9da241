"""Every subsequence of text1: look for its letters, in order, in text2.

Time O((m + n) · 2ᵐ), space O(m), for texts of m and n letters.
"""

from itertools import combinations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def in_text2(letters: tuple[str, ...]) -> bool:
            rest = iter(text2)
            return all(letter in rest for letter in letters)

        return max(
            length
            for length in range(len(text1) + 1)
            if any(map(in_text2, combinations(text1, length)))
        )
