"""Your answers match code that reads a pair such as "07" as a letter.
What is lost when those two digits become a number?
"""


class Solution:
    def numDecodings(self, s: str) -> int:
        ways = [1, int(s[0] != "0")]
        for end in range(2, len(s) + 1):
            ways.append(ways[-1] if s[end - 1] != "0" else 0)
            if 1 <= int(s[end - 2 : end]) <= 26:
                ways[end] += ways[end - 2]
        return ways[-1]
