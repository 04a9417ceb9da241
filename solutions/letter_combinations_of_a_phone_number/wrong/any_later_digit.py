"""Your answers match code that takes a letter from any digit at or after its
own place. How many digits have a say in the first letter of a word?
"""

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words: list[str] = []

        def spell(place: int, word: str) -> None:
            if place == len(digits):
                words.append(word)
            for digit in digits[place:]:
                for letter in KEYS[int(digit)]:
                    spell(place + 1, word + letter)

        if digits:
            spell(0, "")
        return words
