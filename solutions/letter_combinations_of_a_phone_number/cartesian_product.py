"""Cartesian product

A word takes one letter from each key, and the choices do not affect one another. The
set of all such choices is called the Cartesian product of the keys, and
itertools.product makes it. It works like a mileage counter: the last place runs through
its letters, then starts again as the place before it moves on by one. Name this in an
interview, but expect to be asked to write the search yourself.

Time O(4ⁿ · n), for n digits: up to 4ⁿ words, each joined from n letters.
Space O(n): one position for each key. The answer is not counted.
"""

from itertools import product

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        keys = [KEYS[int(digit)] for digit in digits]
        return ["".join(letters) for letters in product(*keys)]
