"""One index, then the tail

While both words last, the two pointers are always equal, so one index will do. Pair up
the first shared letters of each, where shared is the shorter length. Then add both
tails. At least one of them is empty, so there is no need to ask which word is longer.

Time O(n + m), for words of n and m letters: each letter is taken once.
Space O(n + m): the list of pairs.
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        shared = min(len(word1), len(word2))
        pairs = [word1[i] + word2[i] for i in range(shared)]
        return "".join(pairs) + word1[shared:] + word2[shared:]
