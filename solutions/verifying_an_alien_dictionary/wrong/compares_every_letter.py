"""Your answers match code that goes on comparing two words after their first
difference.
In an English dictionary, why does "az" come before "ba"?
"""

from itertools import pairwise


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        place = {letter: at for at, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if place[a] > place[b]:
                    return False
            return len(first) <= len(second)

        return all(in_order(a, b) for a, b in pairwise(words))
