"""It compares two remainders again for every series of edits that leaves them."""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        def edits(i: int, j: int) -> int:
            if i == len(word1) or j == len(word2):
                return len(word1) - i + len(word2) - j
            if word1[i] == word2[j]:
                return edits(i + 1, j + 1)
            remove, add = edits(i + 1, j), edits(i, j + 1)
            return 1 + min(remove, add, edits(i + 1, j + 1))

        return edits(0, 0)
