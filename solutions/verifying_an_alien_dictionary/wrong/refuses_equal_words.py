"""Your answers match code that calls two equal words out of order.
What does your test of the lengths say when they are the same?
"""

from itertools import pairwise


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        place = {letter: at for at, letter in enumerate(order)}

        def in_order(first: str, second: str) -> bool:
            for a, b in zip(first, second):
                if a != b:
                    return place[a] < place[b]
            return len(first) < len(second)

        return all(in_order(a, b) for a, b in pairwise(words))
