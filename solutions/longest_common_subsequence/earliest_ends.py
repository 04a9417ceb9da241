"""Hunt–Szymanski, with binary search

A table visits every pair of letters, but only equal pairs can lengthen a match. Of
two matches of one length, the one that ends earlier in text2 leaves more room. So
ends[k] holds the earliest place where a match of k + 1 letters ends, and ends is
sorted. For each letter of text1, each of its places in text2 replaces the first end
that is not before it, or starts a new length. Places are tried from right to left, so
that a letter never builds on itself. This beats the table only when equal pairs are
few.

Time O(m + n + p log n), for texts of m and n letters with p equal pairs: one binary
search for each pair.
Space O(n): places and ends hold indices of text2.
"""

from bisect import bisect_left
from collections import defaultdict


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        places: defaultdict[str, list[int]] = defaultdict(list)
        for place, letter in enumerate(text2):
            places[letter].append(place)
        ends: list[int] = []
        for letter in text1:
            for place in reversed(places[letter]):
                length = bisect_left(ends, place)
                if length == len(ends):
                    ends.append(place)
                else:
                    ends[length] = place
        return len(ends)
