"""It runs into the same dead end once for every way of cutting the letters before it."""


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        return not s or any(
            s.startswith(word) and self.wordBreak(s[len(word) :], wordDict) for word in wordDict
        )
