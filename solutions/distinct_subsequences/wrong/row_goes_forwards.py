"""Your answers match code that lets one letter of s fill several places of t. Has the
count that you add already been changed by this letter?
"""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in range(len(t)):
                if letter == t[j]:
                    ways[j + 1] += ways[j]
        return ways[-1]
