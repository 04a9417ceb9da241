"""A table, one row at a time

Let matched[i] say whether the pattern so far describes the first i letters of s. A
letter or "?" extends each match by one letter, if it fits. A star keeps each match, and
also extends any match of its own by one more letter. So each pair of places is settled
once, and a row needs only the row before it.

Time O(m · n), for m letters and n symbols: one entry for each pair.
Space O(m): two rows.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        matched = [True] + [False] * len(s)
        for symbol in p:
            row = [False] * (len(s) + 1)
            row[0] = symbol == "*" and matched[0]
            for i, letter in enumerate(s, 1):
                if symbol == "*":
                    row[i] = matched[i] or row[i - 1]
                elif symbol == "?" or symbol == letter:
                    row[i] = matched[i - 1]
            matched = row
        return matched[-1]
