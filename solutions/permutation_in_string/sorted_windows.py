"""Sort each window

Start from the stretches of s2 and not from the orderings of s1. Two strings have the
same letters exactly when they are equal once sorted. So sort s1 once, and compare it
with each sorted stretch of the same length. Neighbouring stretches are nearly the same,
yet each is sorted from scratch.

Time O(n · m log m), for m letters in s1 and n in s2: a sort for each start.
Space O(m): the sorted letters.
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, width = sorted(s1), len(s1)
        for start in range(len(s2) - width + 1):
            if sorted(s2[start : start + width]) == wanted:
                return True
        return False
