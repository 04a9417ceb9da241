"""Your answers match code that lets different words supply the letters of one match.
With "ab" and "cd" added, what keeps you from finding "ad"?
"""


class WordDictionary:
    def __init__(self) -> None:
        self.letters_at: dict[int, list[set[str]]] = {}

    def addWord(self, word: str) -> None:
        places = self.letters_at.setdefault(len(word), [{"."} for _ in word])
        for letters, letter in zip(places, word):
            letters.add(letter)

    def search(self, word: str) -> bool:
        if len(word) not in self.letters_at:
            return False
        return all(letter in letters for letters, letter in zip(self.letters_at[len(word)], word))
