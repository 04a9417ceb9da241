"""Your answers match code that lets a zero inside the string stand alone.
Which letter would that be?
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        if s[0] == "0":
            return 0
        ways = [1, 1]
        for end in range(2, len(s) + 1):
            pair = 10 <= int(s[end - 2 : end]) <= 26
            ways.append(ways[-1] + (ways[-2] if pair else 0))
        return ways[-1]
