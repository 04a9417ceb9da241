"""Your answers match code that takes every copy of a wanted letter for progress.
Does another copy help once the stretch has enough of that letter?
"""


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = set(t)
        best = ""
        left = found = 0
        for right, letter in enumerate(s):
            found += letter in wanted
            while found == len(t):
                if not best or right - left + 1 < len(best):
                    best = s[left : right + 1]
                found -= s[left] in wanted
                left += 1
        return best
