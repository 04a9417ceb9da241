"""Sliding window with a missing count

The window is the stretch of s from left to right. Move its right end on until it covers
t. Then note it and move the left end on, until it no longer does. A dropped start has
had its shortest cover noted, so neither end ever turns back. The shortest window noted
is the answer.

One number saves comparing whole tables of counts. owed[letter] is how many more
copies the window needs, and is negative when it has spares. missing is the total
still needed, so the window covers t exactly when missing is 0. A letter that enters
lowers missing only if it was owed. A letter that leaves raises missing only if it was
no spare.

    t = "xy"             owed x  owed y  missing      [ ] is the window
    [x x o]y x             -1       1       1
    [x x o y]x             -1       0       0     note xxoy
     x[x o y]x              0       0       0     note xoy
     x x[o y]x              1       0       1     move right on
     x x[o y x]             0       0       0     trim down to yx

Time O(n + m), for n letters in s and m in t: t is counted once, and each letter of s
enters once and leaves at most once.
Space O(a), for an alphabet of size a: one table of counts, not counting the answer.
"""

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed, missing = Counter(t), len(t)
        best_start, best_length = 0, 0
        left = 0
        for right, letter in enumerate(s):
            if owed[letter] > 0:
                missing -= 1
            owed[letter] -= 1
            while missing == 0:
                length = right - left + 1
                if not best_length or length < best_length:
                    best_start, best_length = left, length
                owed[s[left]] += 1
                if owed[s[left]] > 0:
                    missing += 1
                left += 1
        return s[best_start : best_start + best_length]
