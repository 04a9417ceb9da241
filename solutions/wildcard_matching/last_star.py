"""Go back only to the last star

Match from the left, and let each star take nothing at first. On a mismatch, give the
latest star one more letter, and try again from there. Earlier stars need never change:
the part between two stars is best matched as early as it can be, since the later star
can take up any slack.

Time O(m · n), for m letters and n symbols: each of m retries may reread the pattern.
Space O(1): four indices.
"""


class Solution:
    def isMatch(self, s: str, p: str) -> bool:
        i = j = 0
        star, resume = -1, 0
        while i < len(s):
            if j < len(p) and p[j] == "*":
                star, resume = j, i
                j += 1
            elif j < len(p) and p[j] in (s[i], "?"):
                i, j = i + 1, j + 1
            elif star >= 0:
                resume += 1
                i, j = resume, star + 1
            else:
                return False
        return all(p[rest] == "*" for rest in range(j, len(p)))
