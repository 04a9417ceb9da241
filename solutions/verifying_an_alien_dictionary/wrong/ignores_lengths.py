"""Your answers match code that accepts two words whenever no letters of theirs differ.
May "sunny" stand before "sun"?
"""

from itertools import pairwise


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        place = {letter: at for at, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return place[a] < place[b]
            return True

        return all(in_order(a, b) for a, b in pairwise(words))
