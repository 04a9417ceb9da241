"""It reads the whole list again for every call."""


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.words = wordsDict

    def shortest(self, word1: str, word2: str) -> int:
        best = len(self.words)
        latest = {}
        for index, word in enumerate(self.words):
            if word in (word1, word2):
                latest[word] = index
            if len(latest) == 2:
                best = min(best, abs(latest[word1] - latest[word2]))
        return best
