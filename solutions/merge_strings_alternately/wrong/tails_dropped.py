"""Your answers match code that stops when the shorter word ends.
What should become of the other word's last letters?
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        pairs = [word1[i] + word2[i] for i in range(shared)]
        return "".join(pairs)
