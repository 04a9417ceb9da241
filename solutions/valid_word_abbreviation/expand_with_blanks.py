"""Expand the numbers into blanks

Cut abbr into letters and whole numbers, and write each number out as that many blanks.
The result must be as long as the word, and agree with it wherever it has a letter.
Refuse a number that is longer than the word before expanding it, as it could be in the
billions.

Time O(n · m), for n letters in word and m characters in abbr: each number may give n
blanks.
Space O(n · m): the expanded text.
"""

import re


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        full = ""
        for token in re.findall("[0-9]+|[a-z]", abbr):
            if token.isalpha():
                full += token
            elif token[0] == "0" or int(token) > len(word):
                return False
            else:
                full += "_" * int(token)
        if len(full) != len(word):
            return False
        return all(mark in ("_", letter) for mark, letter in zip(full, word))
