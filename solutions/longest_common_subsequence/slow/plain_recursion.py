"""It solves a pair of suffixes again for every order of dropped letters that leads to it."""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        def shared(i: int, j: int) -> int:
            if i == len(text1) or j == len(text2):
                return 0
            if text1[i] == text2[j]:
                return 1 + shared(i + 1, j + 1)
            return max(shared(i + 1, j), shared(i, j + 1))

        return shared(0, 0)
