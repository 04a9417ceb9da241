"""Bottom-up table

Let shared[i][j] be the answer for the first i letters of text1 and the first j of
text2. If both end in the same letter, pairing those never hurts, so add 1 to the cell
without both: up and to the left. If not, at least one last letter goes unused, so take
the better of the cells above and to the left. Row 0 and column 0 stand for empty texts,
and hold 0. The last cell is the answer.

          c  u  t      text2 = "cut" across, text1 = "act" down
       0  0  0  0
    a  0  0  0  0
    c  0  1  1  1
    t  0  1  1  2      t = t, so 1 + the cell up and to the left

Time O(m · n), for texts of m and n letters: constant work for each cell.
Space O(m · n): the table has a cell for each pair of prefixes.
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
