"""Spell one word at a time, trying each letter of the next digit's key.

Time O(4ⁿ · n), space O(n²) besides the answer.
"""

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words: list[str] = []

        def spell(word: str) -> None:
            if len(word) == len(digits):
                words.append(word)
                return
            for letter in KEYS[int(digits[len(word)])]:
                spell(word + letter)

        if digits:
            spell("")
        return words
