"""Bottom-up with one row

Read s a letter at a time. Let ways[j] count the ways to spell the first j letters of t
from s so far. At first ways[0] is 1, for keeping nothing, and the rest are 0. The last
entry ends as the answer.

A new letter can be crossed out, which keeps all the old ways. Where it equals t[j], it
can also extend each way to spell j letters, so add ways[j] to ways[j + 1]. Going
through t backwards reads each count before this letter changes it, so the letter is
used once.

    t = "ab", s = "abab"    ways to spell   ""   a   ab
    read a                                   1   1   0
    read b                                   1   1   1
    read a                                   1   2   1
    read b                                   1   2   3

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
