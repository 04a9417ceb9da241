"""Bidirectional breadth-first search

Search from both ends, always advancing the smaller front, until a neighbour of one
front is in the other. If each word has b new neighbours and the ladder takes d steps,
one search sees about b^d words, and two half searches only about 2·b^(d/2).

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
