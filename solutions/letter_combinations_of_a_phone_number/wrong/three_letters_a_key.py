"""Your answers match code that gives every key the next three letters of the
alphabet. Which letters are on 7, and where does 8 begin?
"""

from string import ascii_lowercase


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        words = [""] if digits else []
        for digit in digits:
            first = 3 * (int(digit) - 2)
            letters = ascii_lowercase[first : first + 3]
            words = [word + letter for word in words for letter in letters]
        return words
