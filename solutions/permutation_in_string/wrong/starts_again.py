"""Your answers match code that throws away the whole stretch when a letter does not fit.
Looking for "abc" in "bbac", where does the match begin?
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        needed = list(s1)
        for letter in s2:
            if letter in needed:
                needed.remove(letter)
            else:
                needed = list(s1)
            if not needed:
                return True
        return False
