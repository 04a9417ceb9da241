"""Bottom-up with one row

Let ways[j] count the ways to spell the first j letters of t from s so far. A new letter
keeps all the old ways. Where it equals t[j], it also extends each way to spell j
letters into a way to spell j + 1. Going through t backwards reads each count before
this letter changes it, so the letter is used once and the rest of the table is not
needed.

Time O(m · n), for m letters in s and n in t: one test for each pair of letters.
Space O(n): one count for each prefix of t.
"""


class Solution:
    def numDistinct(self, s: str, t: str) -> int:
        ways = [1] + [0] * len(t)
        for letter in s:
            for j in reversed(range(len(t))):
                if letter == t[j]:
                    ways[j + 1] += ways[j]
        return ways[-1]
