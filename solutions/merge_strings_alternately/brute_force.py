"""Recursion on the rest

The answer starts with the first letter of each word, and goes on with the merge of what
is left of them. Once a word is empty, the rest of the other is all that remains. It is
short, but each call copies both words and the answer so far.

Time O((n + m)²), for words of n and m letters: each call copies up to n + m letters.
Space O((n + m)²): every waiting call holds its own copies.
"""


class Solution:
    def mergeAlternately(self, word1: str, word2: str) -> str:
        if not word1 or not word2:
            return word1 + word2
        rest = self.mergeAlternately(word1[1:], word2[1:])
        return word1[0] + word2[0] + rest
