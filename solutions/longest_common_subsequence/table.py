"""Every pair of prefixes: pair up equal last letters, or else drop one.

Time O(m · n), space O(m · n), for texts of m and n letters.
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        shared = [[0] * (len(text2) + 1) for _ in range(len(text1) + 1)]
        for i, first in enumerate(text1, 1):
            above, row = shared[i - 1], shared[i]
            for j, second in enumerate(text2, 1):
                if first == second:
                    row[j] = above[j - 1] + 1
                else:
                    row[j] = max(above[j], row[j - 1])
        return shared[-1][-1]
