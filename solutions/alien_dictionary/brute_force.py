"""Try every alphabet

The answer is some arrangement of the letters that the words use, so try each. To test
one, translate it into our alphabet: its first letter becomes the earliest of ours, its
second the next, and so on. The arrangement fits exactly when the translated words are
sorted in the usual way. A failure teaches nothing, so the same misplaced pair of
letters is tried again in many other arrangements.

Time O(k!·n·w log n), for k different letters and n words of up to w letters: each of k!
alphabets translates and sorts the list.
Space O(n·w): the translated words.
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
