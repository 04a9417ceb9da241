"""Your answers match code that keeps only the last index of each word.
Must the closest pair use the last time that a word appears?
"""


class WordDistance:
    def __init__(self, wordsDict: list[str]) -> None:
        self.index = {word: index for index, word in enumerate(wordsDict)}

    def shortest(self, word1: str, word2: str) -> int:
        return abs(self.index[word1] - self.index[word2])
