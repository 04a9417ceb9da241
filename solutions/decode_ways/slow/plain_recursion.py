"""It spells out every reading, and every start of one that comes to nothing."""


class Solution:
    def numDecodings(self, s: str) -> int:
        if not s:
            return 1
        if s[0] == "0":
            return 0
        ways = self.numDecodings(s[1:])
        if 10 <= int(s[:2]) <= 26:
            ways += self.numDecodings(s[2:])
        return ways
