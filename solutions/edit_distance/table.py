"""Bottom-up table (Wagner–Fischer)

Let edits[i][j] be the fewest edits from the first i letters of word1 to the first j of
word2. If the last letters are equal, keep them and copy the cell without both.
Otherwise pay 1 for an edit, and add the least of three cells.

    remove word1's last letter    edits[i - 1][j]        above
    add word2's last letter       edits[i][j - 1]        left
    replace one with the other    edits[i - 1][j - 1]    diagonal

To or from an empty word, each letter takes one edit, so row 0 and column 0 count up
from 0. Fill the rest row by row, and the last cell is the answer.

          c  u  t      word2 = "cut" across, word1 = "at" down
       0  1  2  3
    a  1  1  2  3
    t  2  2  2  2      t = t, so copy the diagonal

Time O(m · n), for words of m and n letters: constant work for each cell.
Space O(m · n): a cell for each pair of prefixes.
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        edits = [list(range(len(word2) + 1))]
        for i, old in enumerate(word1, 1):
            above, row = edits[-1], [i] + [0] * len(word2)
            for j, new in enumerate(word2, 1):
                if old == new:
                    row[j] = above[j - 1]
                else:
                    row[j] = 1 + min(above[j], row[j - 1], above[j - 1])
            edits.append(row)
        return edits[-1][-1]
