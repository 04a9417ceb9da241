"""Bidirectional breadth-first search

Search from both ends at once. A front is the words that one end has just reached. To
advance it, put each letter at each place of its words, and keep the results that are
still in the set unused, removing them from it. Always advance the smaller front.

length starts at 2, for the two end words, and each advance adds 1. When a changed word
is in the other front, the halves join into a ladder of that length. A shorter one would
have joined sooner. If a front runs out, there is no ladder.

If each word has b new neighbours and the ladder takes d steps, one search sees about
b^d words, and two half searches only about 2·b^(d/2).

Time O(n·m²), for n words of m letters: at worst every word is still expanded once.
Space O(n·m): the unused words and the two fronts.
"""

from itertools import product
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        if endWord not in wordList:
            return 0
        front, other, length = {beginWord}, {endWord}, 2
        unused = set(wordList) - front - other
        while front:
            if len(front) > len(other):
                front, other = other, front
            following = set()
            for word in front:
                for at, letter in product(range(len(word)), ascii_lowercase):
                    changed = word[:at] + letter + word[at + 1 :]
                    if changed in other:
                        return length
                    if changed in unused:
                        unused.remove(changed)
                        following.add(changed)
            front, length = following, length + 1
        return 0
