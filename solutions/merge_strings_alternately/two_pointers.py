"""Two pointers

An index says what is left of a word, without copying it. i is the next letter of word1,
and j the next of word2. Each round takes one letter from each word that still has one,
so the longer word simply carries on alone. The letters go into a list and are joined
once.

    word1    p     a
    word2       l     n  e  t  s

Time O(n + m), for words of n and m letters: each letter is taken once.
Space O(n + m): the list of letters.
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        letters = []
        i = j = 0
        while i < len(word1) or j < len(word2):
            if i < len(word1):
                letters.append(word1[i])
                i += 1
            if j < len(word2):
                letters.append(word2[j])
                j += 1
        return "".join(letters)
