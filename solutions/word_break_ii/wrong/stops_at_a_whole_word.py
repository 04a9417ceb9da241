"""Your answers match code that cuts no further when all that is left is one word. Might
those same letters also be two words?
"""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> list[str]:
        if s in wordDict:
            return [s]
        return [
            f"{word} {rest}"
            for word in wordDict
            if s.startswith(word)
            for rest in self.wordBreak(s[len(word) :], wordDict)
        ]
