"""Every alphabet: translate the words into ours, and see if they are sorted.

Time O(k! n w), space O(n w), for k different letters and words of up to w.
"""

from itertools import permutations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        ours = "".join(sorted(set("".join(words))))
        for theirs in map("".join, permutations(ours)):
            table = str.maketrans(theirs, ours)
            translated = [word.translate(table) for word in words]
            if translated == sorted(translated):
                return theirs
        return ""
