"""It solves the same rest of s again for every way of reaching it."""


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        if not s:
            return 0
        best = 1 + self.minExtraChar(s[1:], dictionary)
        for word in dictionary:
            if s.startswith(word):
                rest = s[len(word) :]
                best = min(best, self.minExtraChar(rest, dictionary))
        return best
