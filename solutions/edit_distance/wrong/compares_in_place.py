"""Your answers match code that compares the words position by position. What can one
removal do to all the letters after it?
"""


class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        differing = sum(old != new for old, new in zip(word1, word2))
        return differing + abs(len(word1) - len(word2))
