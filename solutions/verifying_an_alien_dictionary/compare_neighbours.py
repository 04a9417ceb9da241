"""Compare neighbouring words

If each word may stand before the next, the whole list is sorted, so no other pair needs
a look. Within a pair, the first letters that differ decide, and the rest is ignored. If
none differ, one word is the beginning of the other, and the lengths decide.

    t o a d
    t i n      t = t, then o against i decides

Time O(c), for c letters in all: each word is in at most two pairs.
Space O(1): a table of 26 letters.
"""

from itertools import pairwise


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        place = {letter: at for at, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return place[a] < place[b]
            return len(first) <= len(second)

        return all(in_order(a, b) for a, b in pairwise(words))
