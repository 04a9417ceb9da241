"""Backtracking

Two digits would take two nested loops, and three would take three. Recursion gives as
many loops as there are digits. Each call holds a word that fits the first few digits,
so its length says which key comes next. Try each letter of that key, and let a deeper
call spell the rest.

A word as long as digits is an answer. No choice rules out another, so there is no dead
end. Each call gets a new string, so there is nothing to undo.

Time O(4ⁿ · n), for n digits: up to 4ⁿ words of n letters each.
Space O(n²): each of n calls on the stack holds its own string. The answer is not
counted.
"""

KEYS = ["", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        if not digits:
            return []
        words: list[str] = []

        def spell(word: str) -> None:
            if len(word) == len(digits):
                words.append(word)
                return
            for letter in KEYS[int(digits[len(word)])]:
                spell(word + letter)

        spell("")
        return words
