"""Iterative, level by level

Grow all the words together, with no recursion. After each digit, words holds every word
that fits the digits so far. The next digit replaces each of them by three or four
longer ones, one for each letter on its key. Start from one empty word, since an empty
list would have nothing to lengthen. This is a breadth-first walk through the same
choices that backtracking takes depth first.

    start    ""
    after 2  a         b         c
    after 3  ad ae af  bd be bf  cd ce cf

Time O(4ⁿ · n), for n digits: up to 4ⁿ words of n letters, and the earlier rounds add
only a third as many.
Space O(4ⁿ · n): each round is built while the one before is still held.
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
        if not digits:
            return []
        words = [""]
        for digit in digits:
            letters = LETTERS_ON[digit]
            words = [word + letter for word in words for letter in letters]
        return words
