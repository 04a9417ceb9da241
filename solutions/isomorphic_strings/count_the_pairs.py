"""Count the different pairs

Collect the different pairs of characters that share a position. Every character of s is
in at least one, so there are as many pairs as characters of s only if none has two
partners. The same goes for t. When all three counts agree, the pairs are a renaming.

Time O(n), for n characters: three passes.
Space O(k²), for k different characters: every pair of them may occur.
"""


class Solution:
    def isIsomorphic(self, s: str, t: str) -> bool:
        return len(set(s)) == len(set(t)) == len(set(zip(s, t)))
