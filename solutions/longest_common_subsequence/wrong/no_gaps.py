"""Your answers match code that finds only shared letters that stand side by side.
When two letters differ, is all that matched before them lost?
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        shared = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i, first in enumerate(text1):
            for j, second in enumerate(text2):
                if first == second:
                    shared[i + 1][j + 1] = shared[i][j] + 1
        return max(map(max, shared))
