"""Your answers match code that moves on from the larger of the two indices.
Can that ever bring them closer together?
"""

from collections import defaultdict


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.indices = defaultdict(list)
        for index, word in enumerate(wordsDict):
            self.indices[word].append(index)

    def shortest(self, word1: str, word2: str) -> int:
        first, second = self.indices[word1], self.indices[word2]
        best = abs(first[0] - second[0])
        i = j = 0
        while i < len(first) and j < len(second):
            best = min(best, abs(first[i] - second[j]))
            if first[i] > second[j]:
                i += 1
            else:
                j += 1
        return best
