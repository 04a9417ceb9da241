"""Your answers match code that lets no part of the pattern match the empty start of s.
What if p begins with a star that should take nothing?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matched = [True] + [False] * len(s)
        for symbol in p:
            row = [False]
            for i, letter in enumerate(s):
                if symbol == "*":
                    row.append(matched[i] or matched[i + 1] or row[i])
                else:
                    row.append(matched[i] and symbol in (letter, "?"))
            matched = row
        return matched[-1]
