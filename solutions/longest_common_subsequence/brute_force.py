"""Every subsequence

List every way to keep some letters of text1, and test whether text2 has them in the
same order. The test takes the earliest match for each letter, which leaves the most
of text2 for the others. It does so with an iterator: "letter in rest" uses up rest as
far as the match, so the next search starts after it. The greatest length that passes
is the answer.

Time O((m + n) · 2ᵐ), for texts of m and n letters: 2ᵐ choices, each built and tested.
Space O(m): it holds one choice at a time.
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
