"""Plain recursion

Let edits(i, j) be the fewest edits from word1[i:] to word2[j:]. Equal first letters are
kept for free. Otherwise try all three edits: removing moves on in word1, adding moves
on in word2, and replacing moves on in both. When one word runs out, each letter left in
the other costs one edit. Different orders of edits reach the same i and j, and each
starts afresh.

Time O(3ᵐ⁺ⁿ), for words of m and n letters: calls branch three ways, up to m + n deep.
Space O(m + n): the call stack.
"""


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
