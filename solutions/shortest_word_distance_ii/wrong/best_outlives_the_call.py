"""Your answers match code that carries its best distance over from one call to the next.
What should the best be at the start of a call about other words?
"""

from collections import defaultdict


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.best = len(wordsDict)
        self.indices = defaultdict(list)
        for index, word in enumerate(wordsDict):
            self.indices[word].append(index)

    def shortest(self, word1: str, word2: str) -> int:
        for i in self.indices[word1]:
            for j in self.indices[word2]:
                self.best = min(self.best, abs(i - j))
        return self.best
