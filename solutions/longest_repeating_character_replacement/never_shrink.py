"""Sliding window that never shrinks

A stretch can become one letter if it is at most k longer than the count of its
commonest letter. Only a longer stretch than the best matters, so the window never
shrinks: at each letter it either widens or slides. width is the best length so far.

most_kept is the highest count that any window has held. It may be out of date for
this window, and that is harmless: once width has reached most_kept + k, only a new
record count can widen it, and that record is really in the window. This saves
searching the counts at each step.

    k = 1    [A A B]C A A A     width 3, most_kept 2
              A[A B C]A A A     too dear, but it only slides
              A A B[C A A A]    a record of 3 As: width 4

Time O(n), for n letters: one pass, with constant work whatever the alphabet.
Space O(1): there are at most 26 counts.
"""

from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: defaultdict[str, int] = defaultdict(int)
        width = most_kept = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            most_kept = max(most_kept, counts[letter])
            if width < most_kept + k:
                width += 1
            else:
                counts[s[right - width]] -= 1
        return width
