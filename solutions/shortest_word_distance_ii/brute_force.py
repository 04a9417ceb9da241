"""Scan the list at each call

Keep the list as it is. For each call, go through it and note the latest index of
each of the two words. The closest pair ends at some index, and its other half is
then the latest one of the other word. The waste is that every call reads all the
words that it was not asked about.

Time O(n) a call, for n words: it reads the whole list.
Space O(1): two indices, beside the list itself.
"""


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
