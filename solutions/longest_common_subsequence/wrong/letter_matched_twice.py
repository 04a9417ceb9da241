"""Your answers match code that can pair one letter with several.
After a match, could the result that you build on have used either letter?
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        shared = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i, first in enumerate(text1, 1):
            for j, second in enumerate(text2, 1):
                shared[i][j] = max(shared[i - 1][j], shared[i][j - 1]) + (first == second)
        return shared[-1][-1]
