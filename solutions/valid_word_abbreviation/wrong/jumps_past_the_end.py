"""Your answers match code that is content once the word is used up. What if the last
number asks for more letters than are left?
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
        return in_word >= len(word) and in_abbr == len(abbr)
