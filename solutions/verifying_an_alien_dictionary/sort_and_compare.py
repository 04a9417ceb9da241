"""Sort a copy

Turn a word into the list of its letters' places in order. Python compares lists just as
the statement compares words, with a shorter beginning first. So sort by that key, and
see whether the list is unchanged.

Time O(c log n), for n words of c letters in all: sorting compares a word about log n
times.
Space O(c): a key for each word.
"""


class Solution:
    def isAlienSorted(self, words: list[str], order: str) -> bool:
        def places(word: str) -> list[int]:
            return [order.index(letter) for letter in word]

        return words == sorted(words, key=places)
