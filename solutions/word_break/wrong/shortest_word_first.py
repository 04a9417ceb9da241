"""Your answers match code that cuts as soon as it has read a word.
What if that word is only the start of the one you need?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        piece = ""
        for letter in s:
            piece += letter
            if piece in wordDict:
                piece = ""
        return piece == ""
