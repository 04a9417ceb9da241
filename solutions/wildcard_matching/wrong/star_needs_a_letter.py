"""Your answers match code that makes each star take at least one letter.
How short may its run be?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matched = [True] + [False] * len(s)
        for symbol in p:
            row = [False]
            for i, letter in enumerate(s):
                if symbol == "*":
                    row.append(matched[i] or row[i])
                else:
                    row.append(matched[i] and symbol in (letter, "?"))
            matched = row
        return matched[-1]
