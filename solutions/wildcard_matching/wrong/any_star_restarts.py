"""Your answers match code that lets any pattern ending in a star match the empty start of s.
What about the symbols before that star?
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matched = [True] + [False] * len(s)
        for symbol in p:
            row = [symbol == "*"]
            for i, letter in enumerate(s):
                if symbol == "*":
                    row.append(matched[i + 1] or row[i])
                else:
                    row.append(matched[i] and symbol in (letter, "?"))
            matched = row
        return matched[-1]
