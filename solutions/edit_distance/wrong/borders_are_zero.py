"""Your answers match code that charges nothing once one of the words has run out. How
many edits turn "owl" into the empty word?
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        edits = [[0] * (len(word2) + 1)]
        for old in word1:
            above, row = edits[-1], [0] * (len(word2) + 1)
            for j, new in enumerate(word2, 1):
                if old == new:
                    row[j] = above[j - 1]
                else:
                    row[j] = 1 + min(above[j], row[j - 1], above[j - 1])
            edits.append(row)
        return edits[-1][-1]
