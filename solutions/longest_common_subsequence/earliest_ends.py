"""For each length, keep the earliest place in text2 where such a match ends.

Each letter of text1 tries its places from right to left, so it is used once.

Time O(m + n + p log n), space O(n), for texts of m and n letters with p pairs
of equal letters.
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
                ends[length : length + 1] = [place]
        return len(ends)
