"""Your answers match code that refuses a 0 wherever it stands. How would you leave out
ten letters?
"""

import re


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        full = ""
        for token in re.findall("[0-9]+|[a-z]", abbr):
            if token.isalpha():
                full += token
            elif "0" in token or int(token) > len(word):
                return False
            else:
                full += "_" * int(token)
        if len(full) != len(word):
            return False
        return all(mark in ("_", letter) for mark, letter in zip(full, word))
