"""Your answers match code that answers as soon as the first two words are compared.
What does one good pair tell you about the words after it?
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

        return all(in_order(a, b) for a, b in pairwise(words[:2]))
