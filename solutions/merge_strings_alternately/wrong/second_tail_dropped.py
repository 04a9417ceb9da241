"""Your answers match code that loses the end of word2.
Does your loop go on once word1 is used up?
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        pairs = [word1[i] + word2[i] for i in range(shared)]
        return "".join(pairs) + word1[shared:]
