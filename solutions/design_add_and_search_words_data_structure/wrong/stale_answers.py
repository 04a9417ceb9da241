"""Your answers match code that repeats its old answer to a search it has seen before.
What can happen between two searches for the same thing?
"""

import re


class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []
        self.answers: dict[str, bool] = {}

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        if word not in self.answers:
            self.answers[word] = any(map(re.compile(word).fullmatch, self.words))
        return self.answers[word]
