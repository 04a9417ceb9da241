"""Your answers match code that makes any edit free when the two letters are equal.
Which one move keeps both of those letters?
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        edits = [list(range(len(word2) + 1))]
        for i, old in enumerate(word1, 1):
            above, row = edits[-1], [i] + [0] * len(word2)
            for j, new in enumerate(word2, 1):
                if old == new:
                    row[j] = min(above[j], row[j - 1], above[j - 1])
                else:
                    row[j] = 1 + min(above[j], row[j - 1], above[j - 1])
            edits.append(row)
        return edits[-1][-1]
