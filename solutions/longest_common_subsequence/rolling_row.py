"""Bottom-up with a rolling row

Take text1 a letter at a time. row[j] is the answer for text1 so far and the first j
letters of text2, and above is the row from one letter ago. Equal letters are paired,
which adds 1 to the answer without both, above[j - 1]. Otherwise one of them goes
unused, so take the better of above[j] and row[j - 1]. A full table keeps every row, but
only the one above is ever read, so the rest can go. An empty text gives 0, and the last
row's last entry is the answer.

           text1   c  u  t      text2 is across
    above  ac   0  1  1  1
    row    act  0  1  1  2      t = t, so above[2] + 1

Time O(m · n), for texts of m and n letters: constant work for each pair of letters.
Space O(n): it keeps two rows, each as long as text2.
"""


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        above = [0] * (len(text2) + 1)
        for first in text1:
            row = [0] * (len(text2) + 1)
            for j, second in enumerate(text2, 1):
                if first == second:
                    row[j] = above[j - 1] + 1
                else:
                    row[j] = max(above[j], row[j - 1])
            above = row
        return above[-1]
