"""Your answers match code that is content once the pattern is used up.
How much of s must it describe?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matched = [True] + [False] * len(s)
        for symbol in p:
            row = [symbol == "*" and matched[0]]
            for i, letter in enumerate(s):
                if symbol == "*":
                    row.append(matched[i + 1] or row[i])
                else:
                    row.append(matched[i] and symbol in (letter, "?"))
            matched = row
        return any(matched)
