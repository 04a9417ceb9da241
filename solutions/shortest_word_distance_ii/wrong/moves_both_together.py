"""Your answers match code that pairs the first index of each word, then the second, and so on.
Can the closest pair be the third of one word and the first of the other?
"""

from collections import defaultdict


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.indices = defaultdict(list)
        for index, word in enumerate(wordsDict):
            self.indices[word].append(index)

    def shortest(self, word1: str, word2: str) -> int:
        return min(abs(i - j) for i, j in zip(self.indices[word1], self.indices[word2]))
