"""Your answers match code that loses the end of word1.
What if word1 is the longer word?
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        pairs = [word1[i] + word2[i] for i in range(shared)]
        return "".join(pairs) + word2[shared:]
