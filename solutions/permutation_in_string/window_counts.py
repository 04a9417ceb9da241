"""Sliding window of letter counts

Two strings have the same letters exactly when their 26 counts agree. Unlike a sorted
copy, counts are easy to update: when the window moves on, one goes up and one goes
down. Until the window is full its counts add up to too little, so it cannot match
early.

    s1 = tea    [g r e] a t e r
                 g [r e a] t e r     a in, g out
                 g r [e a t] e r     t in, r out: a match

Time O(m + n), for m letters in s1 and n in s2: each step compares 26 counts.
Space O(1): two lists of 26 counts.
"""


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, window = [0] * 26, [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        for right, letter in enumerate(s2):
            window[ord(letter) - ord("a")] += 1
            if right >= len(s1):
                window[ord(s2[right - len(s1)]) - ord("a")] -= 1
            if window == wanted:
                return True
        return False
