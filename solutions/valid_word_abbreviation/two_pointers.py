"""A pointer in each string

The letters that a number stands for can be anything, so there is no need to look at
them. Walk through abbr, and keep the place in word that it has reached. A letter must
match there, and a number just moves the place on. The abbreviation is right if both
strings end together.

Time O(m), for m characters in abbr: each is read once.
Space O(1): two indices and a number.
"""


class Solution:
    def validWordAbbreviation(self, word: str, abbr: str) -> bool:
        in_word = in_abbr = 0
        while in_word < len(word) and in_abbr < len(abbr):
            if abbr[in_abbr] == word[in_word]:
                in_word, in_abbr = in_word + 1, in_abbr + 1
                continue
            if abbr[in_abbr] not in "123456789":
                return False
            skipped = 0
            while in_abbr < len(abbr) and abbr[in_abbr].isdigit():
                skipped = skipped * 10 + int(abbr[in_abbr])
                in_abbr += 1
            in_word += skipped
        return in_word == len(word) and in_abbr == len(abbr)
