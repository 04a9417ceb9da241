"""Your answers match code that finds one word, the empty one, for no digits.
What does the statement ask for there?
"""

from itertools import product

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        keys = [KEYS[int(digit)] for digit in digits]
        return ["".join(letters) for letters in product(*keys)]
