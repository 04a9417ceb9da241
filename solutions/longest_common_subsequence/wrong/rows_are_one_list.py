"""Your answers match code that reads the current row where it means the one above.
Is the diagonal value still there by the time you need it?
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        shared = [[0] * (len(text2) + 1)] * (len(text1) + 1)
        for i, first in enumerate(text1, 1):
            for j, second in enumerate(text2, 1):
                if first == second:
                    shared[i][j] = shared[i - 1][j - 1] + 1
                else:
                    shared[i][j] = max(shared[i - 1][j], shared[i][j - 1])
        return shared[-1][-1]
