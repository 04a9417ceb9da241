"""Your answers match code that never lets a pair end in 7, 8 or 9.
Does that hold for both of the digits that can start a pair?
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [0] * len(s) + [1]
        for i in reversed(range(len(s))):
            if s[i] != "0":
                ways[i] = ways[i + 1]
            if i + 1 < len(s) and s[i] in "12" and s[i + 1] in "0123456":
                ways[i] += ways[i + 2]
        return ways[0]
