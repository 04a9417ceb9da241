"""Grow all the words together: each digit adds each of its letters to each.

Time O(4ⁿ · n), space O(4ⁿ · n).
"""

LETTERS_ON = {
    "2": "abc",
    "3": "def",
    "4": "ghi",
    "5": "jkl",
    "6": "mno",
    "7": "pqrs",
    "8": "tuv",
    "9": "wxyz",
}


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words = [""] if digits else []
        for digit in digits:
            letters = LETTERS_ON[digit]
            words = [word + letter for word in words for letter in letters]
        return words
